import { editionOf } from '../../lib/edition/compose.ts';
import {
  pageOf,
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
import { chatMessages } from '../chat.ts';
import { escaped, markdownLine, markdownProse, quotedBlock } from '../markdown.ts';
import { aside, json, progress, report, result } from '../terminal.ts';

interface Options {
  readonly turn?: number;
  readonly gm?: boolean;
  readonly json?: boolean;
  /** A party member, who also gets what they alone know. */
  readonly for?: string;
  readonly chat?: boolean;
}

function asData(
  { turn }: Month,
  { channel, headline, body, speaker, gm, private: sealed }: Article,
): object {
  return {
    turn,
    channel,
    headline: plainText(headline),
    text: plainProse(body),
    speaker: plainText(speaker) || null,
    ...(sealed && { private: true }),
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

function tell(folder: string, options: Options): void {
  const { gm, turn } = options;
  const audience = gm ? 'gm' : options.for ? { character: options.for } : 'table';
  const checked = reviewCampaign(folder, { isReadAgain: (each) => !gm && each === (turn ?? each) });
  const { edition, problems } = editionOf(checked, audience, { forecast: false });
  const months = turn
    ? [monthNumbered(edition, turn)]
    : edition.months.filter(({ state }) => state !== 'ahead');
  const turns = months.map((month) => month.turn);
  report([...problems, ...(gm ? [] : ifWritable(() => keepReadOut(checked, turns)))]);
  const pages = months.map((month) => storiesOf(edition, month));
  if (options.chat && options.json) json(pages.flatMap(chatMessages));
  else if (options.json)
    json(
      months.flatMap((month) =>
        [...month.articles, ...month.letters].map((article) => asData(month, article)),
      ),
    );
  else if (months.length === 0)
    aside('No turn is played yet, so there is no news. To play one, run "hearsay next".');
  else if (options.chat)
    result(
      pages
        .flatMap(chatMessages)
        .map(
          (message, index, all) => `----- Part ${index + 1} of ${all.length} -----\n\n${message}`,
        )
        .join('\n\n'),
    );
  else
    result(
      pages
        .flat()
        .join('\n\n')
        .replace(/(?<=^- .*)\n\n(?=- )/gm, '\n'),
    );
}

export default function news(folder: string, options: Options): Promise<void> {
  return exclusively(folder, () => tell(folder, options), progress);
}
