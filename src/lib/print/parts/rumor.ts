import { linesOf, say, type Article, type Text, type Truth } from '../../edition/index.ts';
import { together, type Flow } from '../layout/flow.ts';
import { voiceOf, type Press } from '../press.ts';
import { joinText, setText, voiced, type Words } from './text.ts';

const SINGLE: Readonly<Record<string, string>> = { '"': "'", '“': '‘', '”': '’' };
const TRUTHS = { true: 'True', distorted: 'Distorted', false: 'False' } as const;

export function truthOf({ edition }: Press, truth: Truth): string {
  return say(edition, TRUTHS[truth]);
}

export function quoted({ edition }: Press, { body }: Article): Text {
  const [open = '', close = ''] = say(edition, '“{words}”').split('{words}');
  // What the speaker quotes goes in single marks.
  const words = joinText(linesOf(body), ' ').map((node) =>
    typeof node === 'string' ? node.replace(/["“”]/g, (mark) => SINGLE[mark] ?? mark) : node,
  );
  return [open, ...words, close];
}

/** Who said it. A line does not end on the "A" of "A carter". */
export function speakerOf(press: Press, { speaker }: Article): Exclude<Words, string> {
  const tied = speaker.map((node, index) =>
    index === 0 && typeof node === 'string' ? node.replace(/^(\S{1,3}) /, '$1\u00a0') : node,
  );
  return [voiced(voiceOf(press, 'caption'), tied)];
}

/** What was said, who said it, and for the GM whether it is so. */
export function quotation(press: Press, rumor: Article, width: number): Flow {
  const truth = rumor.gm
    ? [' ', voiced(voiceOf(press, 'kicker'), truthOf(press, rumor.gm.truth))]
    : [];

  return together(
    setText(
      press,
      [...quoted(press, rumor), ' ', ...speakerOf(press, rumor), ...truth],
      'aside',
      width,
    ),
    110,
  );
}
