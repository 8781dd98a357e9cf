import {
  afterDate,
  linesOf,
  say,
  sayOfIssue,
  type Article,
  type Month,
  type Text,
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
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { factionRow, framed, hairline, section } from './blocks.ts';
import { setProse } from './prose.ts';
import { quotation, truthOf } from './rumor.ts';
import { filled, joinText, secretIf, setText, strong, restyled } from './text.ts';

/** Who says so, and for the GM what really happened. */
export function signature(job: PrintJob, { speaker, gm }: Article, width: number): Flow {
  const truth = gm && gm.truth !== 'true' ? [truthOf(job, gm.truth)] : [];
  const behind = joinText([truth, gm?.note ? [gm.note] : []], '. ');
  return spaced(2, [
    ...setText(job, speaker, 'caption', width, { align: 'right' }),
    ...(behind.length > 0 ? setText(job, secretIf(true, ...behind), 'caption', width) : []),
  ]);
}

/** A text whose last line stays with what closes it. */
export function closed(text: Flow, closing: Flow): Flow {
  return closing.length > 0 ? [...text.slice(0, -1), ...kept(text.slice(-1)), ...closing] : text;
}

export function continuable(job: PrintJob, title: Text, width: number, flow: Flow): Flow {
  const words = filled(say(job.edition, '{title}, continued'), { title });
  return resumable(flow, () => shifted(0, setText(job, words, 'kicker', width), ARTIFACT));
}

function column(job: PrintJob, title: string, width: number, matter: Flow): Flow {
  return continuable(job, [title], width, section(job, title, width, matter));
}

export function story(job: PrintJob, article: Article, width: number): Flow {
  const align = job.design.headings;
  const body = closed(setProse(job, article.body, width), signature(job, article, width));
  const head = [
    ...setText(job, article.kicker, 'kicker', width, { align }),
    ...setText(job, article.headline, 'headline', width, { align, even: true, tag: 'H2' }),
  ];
  const flow = body.length > 0 ? [...kept(head), ...spaced(3, together(body, 70))] : together(head);
  return continuable(job, article.headline, width, tagged('Art', flow));
}

/** A hook, as someone has posted it. */
export function notice(job: PrintJob, article: Article, width: number, height?: number): Flow {
  const align = job.design.titles;
  const typeStyle = job.design.type[width > 250 ? 'body' : 'aside'];
  const box = framed(
    job,
    width,
    (within) => [
      ...kept(setText(job, article.headline, 'section', within, { align, even: true, tag: 'H2' })),
      ...spaced(3, setProse(job, article.body, within, { typeStyle, align })),
      ...signature(job, article, within),
    ],
    height,
  );
  return tagged('Art', box);
}

export function briefs(job: PrintJob, articles: readonly Article[], width: number): Flow {
  const items = articles.map((article) => {
    const plain = article.body.every(({ type }) => type === 'paragraph');
    const text = plain
      ? setText(job, joinText(linesOf(article.body), ' '), 'aside', width)
      : setProse(job, article.body, width, { typeStyle: job.design.type.aside });
    const headline = setText(job, [strong(...article.headline)], 'aside', width, { tag: 'H3' });
    return together([...kept(headline), ...text, ...signature(job, article, width)], 110);
  });
  return column(job, say(job.edition, 'In Brief'), width, series(items, hairline(job, width, 3.5)));
}

export function overheard(job: PrintJob, rumors: readonly Article[], width: number): Flow {
  const items = rumors.map((rumor) => quotation(job, rumor, width));
  return column(job, say(job.edition, 'Overheard'), width, series(items, lineHeight(job) * 0.42));
}

export function standings(job: PrintJob, month: Month, width: number): Flow {
  const rows = month.standings.map(({ faction, words }) => factionRow(job, faction, words, width));
  return column(
    job,
    say(job.edition, 'How Things Stand'),
    width,
    series(rows, hairline(job, width, 2)),
  );
}

export function monthAhead(job: PrintJob, month: Month, width: number): Flow {
  const bold = typeFor(job, 'aside', { bold: true });
  const items = month.ahead.map((holiday) => {
    const text = [restyled(bold, `${holiday.when.text}. `), ...afterDate(holiday)];
    return together(setText(job, text, 'aside', width));
  });
  return column(
    job,
    sayOfIssue(job.edition, month, 'The Month Ahead'),
    width,
    series(items, lineHeight(job) * 0.3),
  );
}
