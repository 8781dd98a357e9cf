import { editionOf } from '../../lib/edition/compose.ts';
import {
  plainProse,
  plainText,
  type Article,
  type Edition,
  type Month,
} from '../../lib/edition/index.ts';
import { monthNumbered } from '../../lib/edition/lookup.ts';
import { reviewCampaign } from '../../lib/edition/review.ts';
import { exclusively } from '../../lib/files/index.ts';
import { ifWritable } from '../../lib/history/memory.ts';
import { keepReadOut } from '../../lib/history/printings.ts';
import { escaped, markdownLine, markdownProse, quotedBlock } from '../markdown.ts';
import { aside, json, progress, report, result } from '../terminal.ts';

interface Options {
  readonly turn?: number;
  readonly gm?: boolean;
  readonly json?: boolean;
}

function asData({ turn }: Month, { channel, headline, body, speaker, gm }: Article): object {
  return {
    turn,
    channel,
    headline: plainText(headline),
    text: plainProse(body),
    speaker: plainText(speaker) || null,
    ...(gm && { event: gm.event, truth: gm.truth }),
  };
}

function asMarkdown({
  channel,
  rank,
  headline,
  body,
  speaker,
  gm,
  private: sealed,
}: Article): string[] {
  const from = speaker.length > 0 ? `— *${markdownLine(speaker)}*` : '';
  const notes =
    gm &&
    [
      sealed && 'private',
      channel === 'gossip' && gm.truth,
      gm.event && `\`${gm.event}\``,
      escaped(gm.note),
    ].filter(Boolean);
  const note = notes?.length ? `(GM: ${notes.join(' · ')})` : '';
  const text = markdownProse(body);
  if (channel === 'gossip') return [quotedBlock(`“${text}” ${from}`.trim()), note];
  if (rank === 'brief') return [`- ${[text.replace(/\n+/g, ' '), note].join(' ').trim()}`];
  return [`${channel === 'crier' ? '##' : '###'} ${markdownLine(headline)}`, text, from, note];
}

const SECTIONS: readonly [title: string, belongs: (article: Article) => boolean][] = [
  ['', ({ channel, rank }) => channel === 'crier' && rank !== 'brief'],
  ['In brief', ({ channel, rank }) => channel === 'crier' && rank === 'brief'],
  ['A word in your ear', ({ channel }) => channel === 'briefing'],
  ['Overheard', ({ channel }) => channel === 'gossip'],
  ['For the party', ({ channel }) => channel === 'hook'],
];

function page({ newsletter }: Edition, month: Month, articles: readonly Article[]): string {
  const sections = SECTIONS.flatMap(([title, belongs]) => {
    const parts = articles.filter(belongs).flatMap(asMarkdown);
    return parts.length > 0 && title ? [`## ${title}`, ...parts] : parts;
  });
  const head = `# ${escaped(newsletter.title)}, No. ${month.number}: ${escaped(month.dateline)}`;
  return [head, ...sections]
    .filter(Boolean)
    .join('\n\n')
    .replace(/(?<=^- .*)\n\n(?=- )/gm, '\n');
}

function tell(folder: string, options: Options): void {
  const { gm, turn } = options;
  const checked = reviewCampaign(folder, { isReadAgain: (each) => !gm && each === (turn ?? each) });
  const { edition, problems } = editionOf(checked, gm ? 'gm' : 'players', { forecast: false });
  const months = turn
    ? [monthNumbered(edition, turn)]
    : edition.months.filter(({ state }) => state !== 'ahead');
  const turns = months.map((month) => month.turn);
  report([...problems, ...(gm ? [] : ifWritable(() => keepReadOut(checked, turns)))]);
  const articlesOf = (month: Month): readonly Article[] =>
    gm ? [...month.articles, ...month.letters] : month.articles;
  if (options.json)
    json(months.flatMap((month) => articlesOf(month).map((article) => asData(month, article))));
  else if (months.length === 0)
    aside('No turn is played yet, so there is no news. To play a month, run "hearsay next".');
  else result(months.map((month) => page(edition, month, articlesOf(month))).join('\n\n'));
}

export default function news(folder: string, options: Options): Promise<void> {
  return exclusively(folder, () => tell(folder, options), progress);
}
