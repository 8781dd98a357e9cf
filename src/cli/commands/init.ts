import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { listed } from '../../lib/campaign/suggest.ts';
import { GENRES, type Genre } from '../../lib/campaign/types.ts';
import {
  addPagesWorkflow,
  hasCampaign,
  startCampaign,
  titleFrom,
  type Beginning,
} from '../../lib/start/start.ts';
import { SYSTEMS } from '../../rules/registry.ts';
import { again, aside, result } from '../terminal.ts';

interface Options {
  readonly title?: string;
  readonly genre?: Genre;
  readonly rules?: string;
  readonly begun?: boolean;
  readonly githubPages?: boolean;
  readonly yes?: boolean;
}

const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);
const USUAL_RULES = 'agendas, intrigue';

function rulesIn(typed: string): string[] | undefined {
  const ids = [
    ...new Set(
      typed
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    ),
  ];
  return ids.length > 0 && ids.every((id) => SYSTEM_IDS.includes(id)) ? ids : undefined;
}

/** Asks on a terminal for what the flags leave open, and otherwise takes the usual answer. */
async function interview(folder: string, options: Options): Promise<Beginning> {
  const asking = process.stdin.isTTY && process.stderr.isTTY && !options.yes;
  const terminal = asking
    ? createInterface({ input: process.stdin, output: process.stderr })
    : null;
  // Ctrl+C or Ctrl+D at a question: nothing has been written yet.
  const leave = (): never => process.exit(130);
  terminal?.once('close', leave);
  async function ask<Answer>(
    question: string,
    usual: string,
    read: (typed: string) => Answer | undefined,
  ): Promise<Answer> {
    for (;;) {
      const typed = await terminal?.question(`${question} [${usual}] `);
      const answer = read(typed?.trim() || usual);
      if (answer !== undefined) return answer;
      aside('That is not one of the choices.');
    }
  }
  const beginning = {
    title:
      options.title ??
      (await ask('What is the campaign called?', titleFrom(folder) || 'My Campaign', String)),
    genre:
      options.genre ??
      (await ask(`Genre: ${listed(GENRES)}?`, 'fantasy', (typed) =>
        GENRES.find((genre) => genre === typed.toLowerCase()),
      )),
    rules:
      rulesIn(options.rules ?? '') ??
      (await ask(`Rules: any of ${listed(SYSTEM_IDS, 'and')}?`, USUAL_RULES, rulesIn)),
    begun:
      options.begun ??
      (await ask('Has play already begun?', 'no', (typed) =>
        /^(y|yes|n|no)$/i.test(typed) ? /^y/i.test(typed) : undefined,
      )),
  };
  terminal?.off('close', leave).close();
  return beginning;
}

export default async function init(
  folder: string,
  options: Options,
  command: Command,
): Promise<void> {
  if (options.rules !== undefined && !rulesIn(options.rules)) {
    command.error(
      `error: --rules takes any of ${listed(SYSTEM_IDS, 'and')}, not "${options.rules}".`,
    );
  }
  const exists = hasCampaign(folder);
  if (exists && options.githubPages) {
    return result(
      `Wrote ${addPagesWorkflow(folder)}. Keep the repository private: it holds your secrets.`,
    );
  }
  // For a folder that has a campaign, no questions are needed to refuse it.
  const files = startCampaign(
    folder,
    await interview(folder, { ...options, yes: options.yes || exists }),
  );
  if (options.githubPages) files.push(addPagesWorkflow(folder));
  result(
    `Wrote ${files.join(', ')}.`,
    `The campaign is in ${resolve(folder)}. To see it, run: ${again('dev', folder)}`,
  );
}
