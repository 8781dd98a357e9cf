import { resolve } from 'node:path';
import { confirm, isCancel, multiselect, select, text } from '@clack/prompts';
import type { Command } from 'commander';
import { GENRES, type Genre } from '../../lib/campaign/types.ts';
import {
  addPagesWorkflow,
  hasCampaign,
  startCampaign,
  titleFrom,
  type Beginning,
} from '../../lib/start/start.ts';
import { listed } from '../../rules/english.ts';
import { SYSTEM_IDS, SYSTEMS } from '../../rules/registry.ts';
import { usualRules } from '../../rules/system.ts';
import { changeCampaign } from '../change.ts';
import { again } from '../terminal.ts';

interface Options {
  readonly title?: string;
  readonly genre?: Genre;
  readonly rules?: string;
  readonly begun?: boolean;
  readonly githubPages?: boolean;
  readonly yes?: boolean;
}

const USUAL_RULES = usualRules(SYSTEMS);

/** Asks on a terminal for what the flags leave open, and otherwise takes the usual answer. */
async function interview(options: Options, usual: Beginning): Promise<Beginning> {
  if (options.yes || !process.stdin.isTTY || !process.stderr.isTTY) return usual;
  const output = process.stderr;
  const choices = <Value>(values: readonly Value[]): { value: Value; label: string }[] =>
    values.map((value) => ({ value, label: String(value) }));
  async function ask<Answer>(question: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
    const answer = await question;
    // Ctrl+C: nothing has been written yet.
    return isCancel(answer) ? process.exit(130) : (answer as Exclude<Answer, symbol>);
  }
  const title =
    options.title ??
    (await ask(
      text({ output, message: 'What is the campaign called?', placeholder: usual.title }),
    ));
  const genre =
    options.genre ??
    (await ask(select<Genre>({ output, message: 'Which genre?', options: choices(GENRES) })));
  const rules = options.rules
    ? usual.rules
    : await ask(
        multiselect({
          output,
          message: 'Which rules?',
          options: choices(SYSTEM_IDS),
          initialValues: USUAL_RULES,
        }),
      );
  const begun =
    options.begun ??
    (await ask(confirm({ output, message: 'Has play already begun?', initialValue: false })));
  return { title: title?.trim() || usual.title, genre, rules, begun };
}

export default async function init(
  folder: string,
  options: Options,
  command: Command,
): Promise<void> {
  const typed = options.rules?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const rules = options.rules === undefined ? USUAL_RULES : [...new Set(typed)];
  if (rules.length === 0 || !rules.every((id) => SYSTEM_IDS.includes(id))) {
    command.error(
      `error: --rules takes any of ${listed(SYSTEM_IDS, 'and')}, not "${options.rules}".`,
    );
  }
  const exists = hasCampaign(folder);
  if (exists && options.githubPages) {
    return changeCampaign(folder, (files) => [
      `Wrote ${addPagesWorkflow(files)}. Keep the repository private: it holds your secrets.`,
    ]);
  }
  const { title = titleFrom(folder), genre = 'fantasy', begun = false } = options;
  const usual = { title, genre, rules, begun };
  // A folder that has a campaign is refused without any questions.
  const beginning = exists ? usual : await interview(options, usual);
  return changeCampaign(folder, (files) => {
    const written = startCampaign(files, beginning);
    if (options.githubPages) written.push(addPagesWorkflow(files));
    return [
      `Wrote ${written.join(', ')}.`,
      `The campaign is in ${resolve(folder)}. To see it, run: ${again('dev', folder)}`,
    ];
  });
}
