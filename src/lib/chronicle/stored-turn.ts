import { Document, isMap, isSeq, LineCounter, parseDocument, visit, type Node } from 'yaml';
import { SYSTEMS } from '../../rules/registry.ts';
import { CampaignError, refuse } from '../campaign/problems.ts';
import { fingerprint } from './fingerprint.ts';
import { issueSchema } from './issue-schema.ts';
import { migrated } from './record.ts';
import type { StoredTurn, TurnRecord } from './types.ts';

/** Raise it only together with a migration from each earlier format. */
const FORMAT = 1;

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

function readRecord(text: unknown, checksum: unknown): TurnRecord | null {
  try {
    const record: unknown = JSON.parse(String(text));
    return fingerprint(record) === checksum ? (record as TurnRecord) : null;
  } catch {
    return null;
  }
}

/** Reads what `turnText` wrote, in this version or an earlier one. */
export function parseTurn(file: string, turn: number, text: string): StoredTurn {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const refuseAt = (offset: number, message: string): never => {
    const { line, col: column } = lineCounter.linePos(offset);
    throw new CampaignError([{ severity: 'error', file, line, column, message }]);
  };
  const format = isMap(document.contents) ? document.get('format') : undefined;
  const newer = 'was locked by a newer Hearsay than this one. Update Hearsay to open it.';
  if (typeof format === 'number' && format > FORMAT) refuse(file, `This turn ${newer}`);
  const [fault] = document.errors;
  if (fault) refuseAt(fault.pos[0], `This locked turn is damaged or cut short here. ${ADVICE}`);
  if (format !== FORMAT) refuse(file, `This is not a locked turn: it lacks "format: 1". ${ADVICE}`);
  if (!document.has('checksum')) refuse(file, `This locked turn is cut short. ${ADVICE}`);
  const record =
    readRecord(document.get('record'), document.get('checksum')) ??
    refuse(file, `The "record" of this locked turn has been changed or damaged. ${ADVICE}`);
  if (record.turn !== turn) {
    refuse(file, `This file holds turn ${record.turn}. Name it ${record.turn}.yaml again.`);
  }
  const known = (id: string): number => SYSTEMS.find((system) => system.id === id)?.version ?? 0;
  if (Object.entries(record.versions).some(([id, version]) => version > known(id))) {
    refuse(file, `This turn ${newer}`);
  }

  // Only a hand can have added an alias, and one can be made to expand without end.
  visit(document, {
    Alias: (_, node) =>
      refuseAt(node.range?.[0] ?? 0, 'Words that begin with * need quotation marks around them.'),
  });
  const news = issueSchema.safeParse((document.toJS() as { news?: unknown }).news);
  if (news.success) return { record: migrated(record, SYSTEMS), issue: { ...news.data, turn } };
  const path = ['news', ...(news.error.issues[0]?.path ?? [])];
  const nearest = path
    .map((_, cut) => document.getIn(path.slice(0, path.length - cut), true) as Node | undefined)
    .find((node) => node?.range);
  return refuseAt(
    nearest?.range?.[0] ?? 0,
    `The news of this locked turn is damaged here. If you corrected its words, put quotation marks around them. Otherwise: ${ADVICE}`,
  );
}
