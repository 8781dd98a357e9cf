import { close, createIndex } from 'pagefind';
import { articleUrl, entryPath, linesOf, monthPath, plainText } from '../edition/index.ts';
import { say, urlTo, type EntryPage, type Prose, type Text } from '../edition/index.ts';
import { factsOf, kickerOf, sectionName } from './facts.ts';
import { escape } from './html.ts';
import { articlesOf, entriesOf, SEARCH_INDEX } from './routes.ts';
import type { SiteFiles } from './site-files.ts';
import type { Site } from './types.ts';

interface SearchRecord {
  readonly url: string;
  readonly title: string;
  readonly kicker: string;
  /** HTML. */
  readonly body: string;
}

/** Pagefind also writes its own search boxes, which the site does not use. */
const UNUSED = /^pagefind-(ui|modular-ui|component-ui|highlight)\./;

/** Pagefind sees through accents, but not through letters such as these. */
const TYPED_AS: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ı: 'i',
};

/** A name, and how someone would type it on an English keyboard. */
function spellingsOf(name: string): string[] {
  const typed = name.toLowerCase().replace(/./gu, (letter) => TYPED_AS[letter] ?? letter);
  if (typed === name.toLowerCase()) return [name];
  return [name, typed.normalize('NFD').replace(/\p{M}/gu, '')];
}

const paragraphs = (lines: readonly Text[]): string =>
  lines.map((line) => `<p>${escape(plainText(line))}</p>`).join('');
const proseHtml = (prose: Prose): string => paragraphs(linesOf(prose));

function entryRecord(site: Site, page: EntryPage): SearchRecord {
  const { edition } = site;
  const names = [page.name, ...page.aliases.map(({ text }) => text)]
    .flatMap(spellingsOf)
    .map(escape)
    .join(', ');
  const facts = factsOf(site, page).map(
    ({ label, values }) => `<p data-pagefind-weight="0.5">${label}: ${values.join(', ')}</p>`,
  );
  return {
    url: urlTo(edition, entryPath(edition, page.ref)),
    title: page.name,
    kicker: [sectionName(edition, page), kickerOf(edition, page)].filter(Boolean).join(' · '),
    body: [
      `<p data-pagefind-weight="10">${names}</p>`,
      paragraphs([page.summary]),
      proseHtml([...page.description, ...page.revealed.flatMap(({ text }) => text)]),
      ...facts,
    ].join(''),
  };
}

function recordsOf(site: Site): SearchRecord[] {
  const { edition } = site;
  const home = {
    url: urlTo(edition, ''),
    title: edition.title,
    kicker: say(edition, 'Home'),
    body: paragraphs([[edition.title], edition.summary]),
  };
  const articles = articlesOf(edition).map((article) => {
    const { channel, when, headline, deck, body, speaker } = article;
    const section = say(edition, channel === 'gossip' ? 'Rumors' : 'News');
    return {
      url: articleUrl(edition, article),
      title: plainText(headline) || section,
      kicker: [section, when?.text].filter(Boolean).join(' · '),
      body: paragraphs([headline, deck]) + proseHtml(body) + paragraphs([speaker]),
    };
  });
  const recaps = edition.months.flatMap(({ turn, recaps }) =>
    recaps.map(({ when, title, text }, index) => ({
      url: urlTo(edition, monthPath(turn), `recap.${index + 1}`),
      title: plainText(title) || when.text,
      kicker: `${say(edition, 'At the Table')} · ${when.text}`,
      body: paragraphs([title]) + proseHtml(text),
    })),
  );
  const entries = entriesOf(edition).map((page) => entryRecord(site, page));
  return [home, ...entries, ...articles, ...recaps];
}

let running = 0;

/** Made from the edition and not from the pages, so it can run in the preview too. */
export async function searchIndexOf(site: Site): Promise<SiteFiles> {
  running += 1;
  try {
    const { index, errors } = await createIndex({ forceLanguage: site.edition.language });
    if (!index) throw new Error(errors.join('\n'));
    const added = recordsOf(site).map(({ url, title, kicker, body }) => {
      const meta = (name: string, value: string): string =>
        `<meta data-pagefind-meta="${name}[content]" content="${escape(value)}">`;
      const head = meta('title', title) + meta('kicker', kicker);
      return index.addHTMLFile({
        url,
        content: `<html><head>${head}</head><body>${body}</body></html>`,
      });
    });
    const answers = await Promise.all(added);
    const written = await index.getFiles();
    const failures = [...answers, written].flatMap((answer) => answer.errors);
    if (failures.length > 0) throw new Error(failures.join('\n'));
    return new Map(
      written.files
        .filter(({ path }) => !UNUSED.test(path))
        .map(({ path, content }) => [SEARCH_INDEX + path.replaceAll('\\', '/'), () => content]),
    );
  } finally {
    // One Pagefind process serves every index that is being made.
    running -= 1;
    if (running === 0) await close();
  }
}
