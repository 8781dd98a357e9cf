import { linesOf, say, type Article, type Text, type Truth } from '../../edition/index.ts';
import { together, type Flow } from '../layout/flow.ts';
import { typeFor, type PrintJob } from '../job.ts';
import { joinText, setText, restyled, type StyledText } from './text.ts';

const SINGLE: Readonly<Record<string, string>> = { '"': "'", '“': '‘', '”': '’' };
const TRUTHS = { true: 'True', distorted: 'Distorted', false: 'False' } as const;

export function truthOf({ edition }: PrintJob, truth: Truth): string {
  return say(edition, TRUTHS[truth]);
}

export function quoted({ edition }: PrintJob, { body }: Article): Text {
  const [open = '', close = ''] = say(edition, '“{words}”').split('{words}');
  // What the speaker quotes goes in single marks.
  const words = joinText(linesOf(body), ' ').map((node) =>
    typeof node === 'string' ? node.replace(/["“”]/g, (mark) => SINGLE[mark] ?? mark) : node,
  );
  return [open, ...words, close];
}

/** Who said it. A line does not end on the "A" of "A carter". */
export function speakerOf(job: PrintJob, { speaker }: Article): Exclude<StyledText, string> {
  const tied = speaker.map((node, index) =>
    index === 0 && typeof node === 'string' ? node.replace(/^(\S{1,3}) /, '$1\u00a0') : node,
  );
  return [restyled(typeFor(job, 'caption'), tied)];
}

/** What was said, who said it, and for the GM whether it is so. */
export function quotation(job: PrintJob, rumor: Article, width: number): Flow {
  const truth = rumor.gm
    ? [' ', restyled(typeFor(job, 'kicker'), truthOf(job, rumor.gm.truth))]
    : [];

  return together(
    setText(job, [...quoted(job, rumor), ' ', ...speakerOf(job, rumor), ...truth], 'aside', width),
    110,
  );
}
