import type { Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { pageOf, type Article, type Edition, type Month } from '../edition/index.ts';
import { monthNumbered } from '../edition/lookup.ts';
import { reviewCampaign } from '../edition/review.ts';
import type { FilesOrPath } from '../files/index.ts';
import { ifWritable } from '../history/memory.ts';
import { keepReadOut } from '../history/printings.ts';
import { escaped, markdownLine, markdownProse, quotedBlock } from './markdown.ts';

export interface NewsChoice {
  readonly turn?: number | undefined;
  readonly gm?: boolean | undefined;
  /** A party member, who also gets what they alone know. */
  readonly for?: string | undefined;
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

/** A turn's stories in Markdown, each with any headings that come before it. */
function storiesOf(edition: Edition, month: Month): string[] {
  const headed = (head: string, [first, ...rest]: readonly string[]): string[] =>
    first === undefined ? [] : [head ? `${head}\n\n${first}` : first, ...rest];
  const section = (title: string, articles: readonly Article[]): string[] =>
    headed(
      title && `## ${title}`,
      articles.map((each) => asMarkdown(each).filter(Boolean).join('\n\n')),
    );
  const members = [...new Set(month.letters.flatMap(({ to }) => to ?? []))];
  const stories = [
    ...SECTIONS.flatMap(([title, belongs]) => section(title, month.articles.filter(belongs))),
    ...members.flatMap((member) =>
      section(
        `For ${escaped(pageOf(edition, member).name)} alone`,
        month.letters.filter(({ to }) => to === member),
      ),
    ),
  ];
  const head = `# ${escaped(edition.newsletter.title)}, No. ${month.number}: ${escaped(month.dateline)}`;
  return stories.length > 0 ? headed(head, stories) : [head];
}

/** The news as text, with each month's stories in `pages`. Unless it is the GM's, it counts as put out. */
export function readOutNews(
  location: FilesOrPath,
  { gm, turn, for: member }: NewsChoice,
): { months: Month[]; pages: string[][]; problems: Problem[] } {
  const audience = gm ? 'gm' : member ? { character: member } : 'table';
  const checked = reviewCampaign(location, {
    isReadAgain: (each) => !gm && each === (turn ?? each),
  });
  const { edition, problems } = editionOf(checked, audience, { forecast: false });
  const months = turn
    ? [monthNumbered(edition, turn)]
    : edition.months.filter(({ state }) => state !== 'ahead');
  const turns = months.map((month) => month.turn);
  return {
    months,
    pages: months.map((month) => storiesOf(edition, month)),
    problems: [...problems, ...(gm ? [] : ifWritable(() => keepReadOut(checked, turns)))],
  };
}
