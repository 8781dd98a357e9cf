import { linesOf, say, type Article, type Text, type Truth } from '../../edition/index.ts';
import { together, type Flow } from '../layout/flow.ts';
import { voiceOf, type Press } from '../press.ts';
import { joinText, setText, voiced } from './text.ts';

const TRUTHS = { true: 'True', distorted: 'Distorted', false: 'False' } as const;

export function truthOf({ edition }: Press, truth: Truth): string {
  return say(edition, TRUTHS[truth]);
}

export function quoted({ edition }: Press, { body }: Article): Text {
  const [open = '', close = ''] = say(edition, '“{words}”').split('{words}');
  return [open, ...joinText(linesOf(body), ' '), close];
}

/** What was said, who said it, and for the GM whether it is so. */
export function quotation(press: Press, rumor: Article, width: number): Flow {
  const truth = rumor.gm
    ? [' ', voiced(voiceOf(press, 'kicker'), truthOf(press, rumor.gm.truth))]
    : [];
  const speaker = voiced(voiceOf(press, 'caption'), rumor.speaker);
  return together(
    setText(press, [...quoted(press, rumor), ' ', speaker, ...truth], 'aside', width),
    70,
  );
}
