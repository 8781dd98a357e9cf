import {
  afterDate,
  linesOf,
  say,
  type Article,
  type Month,
  type Text,
  type Word,
} from '../../edition/index.ts';
import {
  kept,
  resumable,
  series,
  shifted,
  spaced,
  tagged,
  together,
  type Flow,
} from '../layout/flow.ts';
import { ARTIFACT } from '../layout/marks.ts';
import { lineOf, voiceOf, type Press } from '../press.ts';
import { factionRow, framed, hairline, section } from './furniture.ts';
import { setProse } from './prose.ts';
import { quotation, truthOf } from './rumor.ts';
import { filled, joinText, secretIf, setText, strong, voiced } from './text.ts';

/** Who says so, and for the GM what really happened. */
export function signature(press: Press, { speaker, gm }: Article, width: number): Flow {
  const truth = gm && gm.truth !== 'true' ? [truthOf(press, gm.truth)] : [];
  const behind = joinText([truth, gm?.note ? [gm.note] : []], '. ');
  return spaced(2, [
    ...setText(press, speaker, 'caption', width, { align: 'right' }),
    ...(behind.length > 0 ? setText(press, secretIf(true, ...behind), 'caption', width) : []),
  ]);
}

/** A text whose last line stays with what closes it. */
export function closed(text: Flow, closing: Flow): Flow {
  return closing.length > 0 ? [...text.slice(0, -1), ...kept(text.slice(-1)), ...closing] : text;
}

export function continuable(press: Press, title: Text, width: number, flow: Flow): Flow {
  const words = filled(say(press.edition, '{title}, continued'), { title });
  return resumable(flow, () => shifted(0, setText(press, words, 'kicker', width), ARTIFACT));
}

function column(press: Press, word: Word, width: number, matter: Flow): Flow {
  const title = say(press.edition, word);
  return continuable(press, [title], width, section(press, title, width, matter));
}

export function story(press: Press, article: Article, width: number): Flow {
  const align = press.design.headings;
  const body = closed(setProse(press, article.body, width), signature(press, article, width));
  const head = [
    ...setText(press, article.kicker, 'kicker', width, { align }),
    ...setText(press, article.headline, 'headline', width, { align, even: true, tag: 'H2' }),
  ];
  const flow = body.length > 0 ? [...kept(head), ...spaced(3, together(body, 70))] : together(head);
  return continuable(press, article.headline, width, tagged('Art', flow));
}

/** A hook, as someone has posted it. */
export function notice(press: Press, article: Article, width: number, height?: number): Flow {
  const align = press.design.titles;
  const voice = press.design.voices[width > 250 ? 'body' : 'aside'];
  const box = framed(
    press,
    width,
    (within) => [
      ...kept(
        setText(press, article.headline, 'section', within, { align, even: true, tag: 'H2' }),
      ),
      ...spaced(3, setProse(press, article.body, within, { voice, align })),
      ...signature(press, article, within),
    ],
    height,
  );
  return tagged('Art', box);
}

export function briefs(press: Press, articles: readonly Article[], width: number): Flow {
  const items = articles.map((article) => {
    const plain = article.body.every(({ type }) => type === 'paragraph');
    const text = plain
      ? setText(press, joinText(linesOf(article.body), ' '), 'aside', width)
      : setProse(press, article.body, width, { voice: press.design.voices.aside });
    const headline = setText(press, [strong(...article.headline)], 'aside', width, { tag: 'H3' });
    return together([...kept(headline), ...text, ...signature(press, article, width)], 110);
  });
  return column(press, 'In Brief', width, series(items, hairline(press, width, 3.5)));
}

export function overheard(press: Press, rumors: readonly Article[], width: number): Flow {
  const items = rumors.map((rumor) => quotation(press, rumor, width));
  return column(press, 'Overheard', width, series(items, lineOf(press) * 0.42));
}

export function standings(press: Press, month: Month, width: number): Flow {
  const rows = month.standings.map(({ faction, words }) =>
    factionRow(press, faction, words, width),
  );
  return column(press, 'How Things Stand', width, series(rows, hairline(press, width, 2)));
}

export function monthAhead(press: Press, month: Month, width: number): Flow {
  const bold = voiceOf(press, 'aside', { bold: true });
  const items = month.ahead.map((holiday) => {
    const text = [voiced(bold, `${holiday.when.text}. `), ...afterDate(holiday)];
    return together(setText(press, text, 'aside', width));
  });
  return column(press, 'The Month Ahead', width, series(items, lineOf(press) * 0.3));
}
