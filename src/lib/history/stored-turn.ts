import { Document, isSeq, visit } from 'yaml';
import { CampaignError, refuse, type Locate } from '../campaign/problems.ts';
import { parseYamlFile } from '../campaign/yaml.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import { NEWER } from '../chronicle/record.ts';
import { fromFormat1 } from './format-1.ts';
import { issueSchema } from './issue-schema.ts';
import type { StoredTurn, TurnRecord } from '../chronicle/types.ts';

/** Raise it only together with a migration from each earlier format. */
const FORMAT = 2;

const PREFACE = ` Written by Hearsay. To change a story, use "rewrite" in the turn's file, or correct
 its words under "news" here. Leave "record" and "checksum" exactly as they are.`;

const ADVICE =
  'Put back a copy from your backups or from version control, or free the turn with "hearsay unlock".';

/** JSON with a line for each part and each event: many times quicker to read back than YAML. */
function recordText({ events, ...parts }: TurnRecord): string {
  const lines = Object.entries(parts)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)},`);
  const listed = events.map((event) => JSON.stringify(event)).join(',\n');
  return ['{', ...lines, '"events": [', listed, ']}', ''].join('\n');
}

export function turnText({ record, issue }: StoredTurn): string {
  const text = recordText(record);
  const document = new Document(
    // The checksum comes last, so that a file cut short anywhere has lost it.
    {
      format: FORMAT,
      turn: record.turn,
      news: issue,
      record: text,
      checksum: fingerprint(JSON.parse(text)),
    },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = PREFACE;
  visit(document, {
    Map(_, node) {
      if (node.has('ref') || node.has('owner') || node.has('words')) node.flow = true;
    },
    Pair(_, { key, value }) {
      if (isSeq(value) && ['about', 'events', 'spent'].includes(String(key))) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** The same as JSON, for copies that no GM edits and every build writes. */
export function turnJson({ record, issue }: StoredTurn): string {
  const text = JSON.stringify(record);
  return JSON.stringify({
    format: FORMAT,
    news: issue,
    record: text,
    checksum: fingerprint(record),
  });
}

function readJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}

function checked(file: string, turn: number, data: unknown, locate: Locate): StoredTurn {
  const { format, news, record: text, checksum } = Object(data) as Record<string, unknown>;
  if (Number(format) > FORMAT) refuse(file, NEWER);
  if (format !== FORMAT && format !== 1)
    refuse(file, `This is not a locked turn: it lacks its "format". ${ADVICE}`);
  if (checksum === undefined) refuse(file, `This locked turn is cut short. ${ADVICE}`);
  const record = readJson(text) as TurnRecord;
  if (fingerprint(record) !== checksum) {
    refuse(file, `The "record" of this locked turn has been changed or damaged. ${ADVICE}`);
  }
  if (record.turn !== turn) {
    refuse(file, `This file holds turn ${record.turn}. Name it ${record.turn}.yaml again.`);
  }
  const issue = issueSchema.safeParse(news);
  if (issue.success) {
    const stored = { record, issue: { ...issue.data, turn } };
    return format === 1 ? { ...stored, record: fromFormat1(stored) } : stored;
  }
  const path = issue.error.issues[0]?.path.map(String) ?? [];
  const message = `The news of this locked turn is damaged here. If you corrected its words, put quotation marks around them. Otherwise: ${ADVICE}`;
  throw new CampaignError([{ ...locate(['news', ...path]), severity: 'error', message }]);
}

/** Reads what `turnText` or `turnJson` wrote, in this version or an earlier one. */
export function parseTurn(file: string, turn: number, text: string): StoredTurn {
  if (file.endsWith('.json')) return checked(file, turn, readJson(text), () => ({ file }));
  let parsed;
  try {
    // A large world's record has more values than any file that a GM writes may have.
    parsed = parseYamlFile(file, text, text.length + 1);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    const message = `This locked turn is damaged or cut short here. ${ADVICE}`;
    throw new CampaignError([{ file, ...error.problems[0], severity: 'error', message }]);
  }
  return checked(file, turn, parsed.data, parsed.locate);
}
