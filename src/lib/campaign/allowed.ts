import { stringify } from 'yaml';
import * as z from 'zod';
import { editYaml } from './editor/index.ts';
import type { CampaignFolder } from './folder.ts';
import { refuse, type Problem } from './problems.ts';
import type { Campaign } from './types.ts';
import { parseYamlFile } from './yaml.ts';

export const ALLOWED_FILE = 'allowed.yaml';
const HEAD = '# What players may get although it looks secret. Delete an item to be asked again.\n';

const answersSchema = z.array(z.object({ allow: z.coerce.string(), in: z.coerce.string() }));

/** The problems without those that the GM has answered. */
export function unanswered(problems: readonly Problem[], folder: CampaignFolder): Problem[] {
  const read = (text: string): z.output<typeof answersSchema> =>
    answersSchema.safeParse(parseYamlFile(ALLOWED_FILE, text).data ?? []).data ??
    refuse(ALLOWED_FILE, 'Each item here needs "allow" and "in". Mend it, or delete this file.');
  const stored =
    folder.files.has(ALLOWED_FILE) && folder.read(ALLOWED_FILE, ({ text }) => read(text));
  const given = new Set((stored || []).map((answer) => `${answer.allow}\n${answer.in}`));
  return problems.filter(({ answer }) => !answer || !given.has(`${answer.allow}\n${answer.in}`));
}

/** Stores the answer to each problem that has one, and returns those problems. */
export function allowAll({ files }: Campaign, problems: readonly Problem[]): Problem[] {
  const asked = problems.filter(({ answer }) => answer);
  if (asked.length === 0) return [];
  const answers = [
    ...new Map(asked.map(({ answer }) => [JSON.stringify(answer), answer])).values(),
  ];
  const edits = answers.map((value) => ({ op: 'append', value }) as const);
  const text = files.has(ALLOWED_FILE) ? files.text(ALLOWED_FILE) : HEAD;
  files.write(
    ALLOWED_FILE,
    parseYamlFile(ALLOWED_FILE, text).data
      ? editYaml(ALLOWED_FILE, text, edits)
      : `${text.trimEnd()}\n` + stringify(answers, { lineWidth: 0 }),
  );
  return asked;
}
