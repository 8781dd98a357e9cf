import { curl } from '../art/quotes.ts';
import { articleUrl, entryPath, linesOf, monthPath, plainText } from '../edition/index.ts';
import { say, urlTo } from '../edition/index.ts';
import type { Edition, EntryPage, Text } from '../edition/index.ts';
import { kickerOf, plainFactsOf, sectionName } from './facts.ts';
import { articlesOf, entriesOf, SEARCH_INDEX } from './routes.ts';
import type { SiteFiles } from './site-files.ts';

/** Something to find. The browser makes its own index of these, which is smaller to send. */
export interface SearchRecord {
  readonly url: string;
  readonly title: string;
  readonly kicker: string;
  /** An entry's name and aliases. */
  readonly names?: string;
  readonly text: string;
}

/** Hosts limit the size of a file, and most campaigns need only one of this many. */
const RECORDS_IN_A_FILE = 2000;

const sentences = (lines: readonly Text[]): string =>
  lines
    .map((line) => curl(plainText(line)).trim())
    .filter(Boolean)
    .map((line, index, all) => (index < all.length - 1 ? line.replace(/[\p{L}\d]$/u, '$&.') : line))
    .join(' ');

function entryRecord(edition: Edition, page: EntryPage): SearchRecord {
  return {
    url: urlTo(edition, entryPath(edition, page.ref)),
    title: page.name,
    kicker: [sectionName(edition, page), kickerOf(edition, page)].filter(Boolean).join(' · '),
    names: [page.name, ...page.aliases.map(({ text }) => text)].join(', '),
    text: sentences([
      page.summary,
      ...linesOf([...page.description, ...page.revealed.flatMap(({ text }) => text)]),
      ...plainFactsOf(edition, page).map((fact) => [fact]),
    ]),
  };
}

function makersOf(edition: Edition): (() => SearchRecord)[] {
  const home = (): SearchRecord => ({
    url: urlTo(edition, ''),
    title: edition.title,
    kicker: say(edition, 'Home'),
    text: sentences([edition.summary]),
  });
  const entries = entriesOf(edition).map((page) => () => entryRecord(edition, page));
  const articles = articlesOf(edition).map((article) => (): SearchRecord => {
    const { channel, when, headline, deck, body, speaker } = article;
    const section = say(edition, channel === 'gossip' ? 'Rumors' : 'News');
    return {
      url: articleUrl(edition, article),
      title: plainText(headline) || section,
      kicker: [section, when?.text].filter(Boolean).join(' · '),
      text: sentences([deck, ...linesOf(body), speaker]),
    };
  });
  const recaps = edition.months.flatMap(({ turn, recaps }) =>
    recaps.map(({ when, title, text }, index) => (): SearchRecord => ({
      url: urlTo(edition, monthPath(turn), `recap.${index + 1}`),
      title: plainText(title) || when.text,
      kicker: `${say(edition, 'At the Table')} · ${when.text}`,
      text: sentences(linesOf(text)),
    })),
  );
  return [home, ...entries, ...articles, ...recaps];
}

export function searchFiles(edition: Edition): SiteFiles {
  const makers = makersOf(edition);
  const files: SiteFiles = new Map();
  for (let from = 0; from < makers.length; from += RECORDS_IN_A_FILE) {
    const part = makers.slice(from, from + RECORDS_IN_A_FILE);
    files.set(`${SEARCH_INDEX}${files.size + 1}.json`, () =>
      JSON.stringify(part.map((make) => make())),
    );
  }
  return files;
}
