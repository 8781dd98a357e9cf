import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Issue } from '../chronicle/issue.ts';
import type { PackedRecord } from './packed-record.ts';

/** Raise it only together with a migration from each earlier format. */
export const FORMAT = 2;

const PREFACE = `# Written by Hearsay. To change a story, use "rewrite" in the turn's file, or correct
# its words under "news" here. Leave "record" and "checksum" exactly as they are.`;

/** Lists that hold no words to correct. */
const ON_ONE_LINE = ['about', 'events', 'spent'];

/** JSON for a GM to read, with each name and each run of words on a line of its own. */
function newsText(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const parts = Object.entries(value).filter(([, part]) => part !== undefined);
  const list = Array.isArray(value);
  if (list ? parts.length === 0 : parts.every(([, part]) => typeof part !== 'object'))
    return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = parts.map(([key, part]) => {
    const text = ON_ONE_LINE.includes(key) ? JSON.stringify(part) : newsText(part, inner);
    return list ? `${inner}${text}` : `${inner}"${key}": ${text}`;
  });
  return `${list ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${list ? ']' : '}'}`;
}

/** JSON with a line for each part and each event. */
function recordText({ events, ...parts }: PackedRecord): string {
  const lines = Object.entries(parts)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)},`);
  const listed = events.map((event) => JSON.stringify(event)).join(',\n  ');
  return `  ${['{', ...lines, '"events": [', listed, ']}'].join('\n  ')}`;
}

/** The file of a locked turn. The checksum comes last, so that a cut anywhere loses it. */
export function turnYaml({ events, ...parts }: PackedRecord, issue: Issue): string {
  const record = { ...parts, events };
  return `${PREFACE}

format: ${FORMAT}
turn: ${record.turn}
news: ${newsText(issue, '  ')}
record: |
${recordText(record)}
checksum: "${fingerprint(record)}"
`;
}

/** A printed copy. No GM edits one, so its checksum covers the news too. */
export function turnJson(record: PackedRecord, news: Issue): string {
  return JSON.stringify({ format: FORMAT, news, record, checksum: fingerprint([news, record]) });
}
