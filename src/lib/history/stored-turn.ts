import { CampaignError, refuse, type Locate } from '../campaign/problems.ts';
import { parseYamlFile } from '../campaign/yaml.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Issue } from '../chronicle/issue.ts';
import { NEWER } from '../chronicle/record.ts';
import type { StoredTurn, TurnRecord } from '../chronicle/types.ts';
import { fromFormat1 } from './format-1.ts';
import { issueSchema } from './issue-schema.ts';
import { sharingWith, unpackRecord, type PackedRecord } from './packed-record.ts';
import { FORMAT } from './turn-text.ts';

const ADVICE =
  'Put back a copy from your backups or from version control, or free the turn with "hearsay unlock".';

/** The keys of a locked turn as Hearsay lays them out, in either format. */
const AS_WRITTEN =
  /^\uFEFF?(?:#[^\n]*\n|\r?\n)*format: (\d+)\r?\nturn: \d+\r?\nnews:(.*?)\nrecord: \|\r?\n( {2}\{.*\})\r?\nchecksum: ("?)(\w+)\4\s*$/s;

function jsonIn(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}

/** A turn's file, found to be sound in itself. */
export interface ParsedTurn {
  /** The mark of the turn that it cannot be unpacked without. */
  readonly follows: string | undefined;
  unpack(before?: StoredTurn): StoredTurn;
}

function checkedNews(news: unknown, turn: number, locate: Locate): Issue {
  const issue = issueSchema.safeParse(news);
  if (issue.success) return { ...issue.data, turn };
  const path = issue.error.issues[0]?.path.map(String) ?? [];
  const message = `The news of this locked turn is damaged here. If you corrected its words, put quotation marks around them. Otherwise: ${ADVICE}`;
  throw new CampaignError([{ ...locate(['news', ...path]), severity: 'error', message }]);
}

function checked(file: string, turn: number, data: unknown, locate: Locate): ParsedTurn {
  const { format, news, record: stated, checksum } = Object(data) as Record<string, unknown>;
  if (Number(format) > FORMAT) refuse(file, NEWER);
  if (format !== FORMAT && format !== 1)
    refuse(file, `This is not a locked turn: it lacks its "format". ${ADVICE}`);
  if (checksum === undefined) refuse(file, `This locked turn is cut short. ${ADVICE}`);
  const sealed = format === FORMAT && file.endsWith('.json');
  const record = (sealed ? stated : jsonIn(stated)) as PackedRecord;
  if (fingerprint(sealed ? [news, record] : record) !== checksum) {
    refuse(file, `The "record" of this locked turn has been changed or damaged. ${ADVICE}`);
  }
  if (record.turn !== turn) {
    refuse(file, `This file holds turn ${record.turn}. Name it ${record.turn}.yaml again.`);
  }
  const issue = sealed ? (news as Issue) : checkedNews(news, turn, locate);
  const { follows, mark } = record;
  return {
    follows,
    unpack(before) {
      if (format === FORMAT)
        return { record: unpackRecord(record, follows ? before?.record : undefined), issue, mark };
      const whole = fromFormat1({ record: record as unknown as TurnRecord, issue });
      return { record: sharingWith(before?.record, whole), issue };
    },
  };
}

function parseAsYaml(file: string, turn: number, text: string): ParsedTurn {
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

/** Reads what `turnYaml` or `turnJson` wrote, in this version or an earlier one. */
export function parseTurn(file: string, turn: number, text: string): ParsedTurn {
  const wholeFile: Locate = () => ({ file });
  if (file.endsWith('.json')) return checked(file, turn, jsonIn(text), wholeFile);
  // The YAML parser is many times slower, so it gets only what is not JSON.
  const [, format, words = '', record, , checksum] = AS_WRITTEN.exec(text) ?? [];
  if (!format) return parseAsYaml(file, turn, text);
  try {
    const news = jsonIn(words) ?? parseYamlFile(file, words, words.length + 1).data;
    return checked(file, turn, { format: Number(format), news, record, checksum }, wholeFile);
  } catch {
    // Only the whole file, parsed, can say on which line a fault is.
    return parseAsYaml(file, turn, text);
  }
}
