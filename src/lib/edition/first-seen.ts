import { ITEM_LISTS } from '../campaign/items.ts';
import { linesOf, plainProse, plainText } from '../campaign/prose.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Listed, Named } from '../view/dossier-types.ts';
import type { Edition, EntryPage } from './types.ts';
import { entryPath } from './urls.ts';

/** One thing that players can read. */
interface Disclosure {
  readonly mark: string;
  /** What it is listed under: "Places", or the name of the page that it is on. */
  readonly group: string;
  readonly words: string;
  /** The mark of the page that it is on. A new page is listed without its parts. */
  readonly page: string | null;
}

const TIES = ['leader', 'seat', 'parent', 'faction', 'place', 'in', 'holder'];
const EXCERPT = 60;
const MOST_LISTED = 12;

const excerpt = (text: string): string =>
  `“${text.length > EXCERPT ? `${text.slice(0, EXCERPT).trimEnd()}…` : text}”`;

function partsOf(page: EntryPage): string[] {
  const fields = page as unknown as Readonly<Record<string, unknown>>;
  const lines = [
    page.summary,
    ...linesOf(page.description),
    ...page.revealed.flatMap(({ text }) => linesOf(text)),
  ];
  return [
    ...ITEM_LISTS.flatMap((list) =>
      ((fields[list] ?? []) as Listed[]).map(({ text }) => `“${text}” (${list})`),
    ),
    ...TIES.flatMap((tie) => (fields[tie] ? `${(fields[tie] as Named).name} (${tie})` : [])),
    ...(page.image ? ['a picture'] : []),
    ...page.facts.map(({ label, value }) => `${label} ${excerpt(plainText(value))}`),
    ...lines.map(plainText).filter(Boolean).map(excerpt),
  ];
}

function disclosuresOf(edition: Edition): Disclosure[] {
  const sections = {
    Factions: edition.factions,
    Places: edition.places,
    People: edition.people,
    Lore: edition.lore,
  };
  const texts = {
    Summary: [plainText(edition.summary)].filter(Boolean),
    History: edition.timeline.flatMap(({ type, text }) =>
      type === 'history' ? plainText(text) : [],
    ),
    Holidays: [
      ...new Set(
        edition.timeline.flatMap(({ type, text }) => (type === 'holiday' ? plainText(text) : [])),
      ),
    ],
    Rumors: edition.rumors.map(({ body }) => plainProse(body)),
    Recaps: edition.months.flatMap(({ recaps }) =>
      recaps.flatMap(({ text }) => linesOf(text).map(plainText)),
    ),
  };
  return [
    ...edition.months.map(({ turn, name, state }) => ({
      mark: fingerprint([turn, state === 'running' && edition.today?.day]),
      group: 'News',
      words: state === 'running' ? `up to ${edition.today?.text}` : name,
      page: null,
    })),
    ...Object.entries(texts).flatMap(([group, lines]) =>
      lines.map((line) => ({
        mark: fingerprint([group, line]),
        group,
        words: excerpt(line),
        page: null,
      })),
    ),
    ...Object.entries(sections).flatMap(([group, pages]) =>
      pages.flatMap((page: EntryPage) => {
        const mark = fingerprint(page.ref);
        const parts = partsOf(page).map((words) => ({
          mark: fingerprint([page.ref, words]),
          group: page.name,
          words,
          page: mark,
        }));
        return [{ mark, group, words: page.name, page: null }, ...parts];
      }),
    ),
  ];
}

/** Pages whose address is not the one that the last build gave them, or else their id. */
function movedPages(edition: Edition, shown: readonly string[]): { line: string; mark: string }[] {
  const moves = shown.flatMap((mark) => (mark.startsWith('moved ') ? [mark.split(' ')] : []));
  const last = new Map(moves.map(([, ref, address]) => [ref, address]));
  const { factions, places, people, lore } = edition;
  return [...factions, ...places, ...people, ...lore].flatMap(({ ref, id, address }) => {
    const before = last.get(ref) ?? id;
    if (before === address) return [];
    const path = entryPath(edition, ref);
    const line = `New address: /${path}, in place of /${path.split('/')[0]}/${before}/`;
    // The count keeps the mark of a move back apart from the earlier one.
    return { line, mark: `moved ${ref} ${address} ${moves.length}` };
  });
}

/** What a players' edition shows that none before it did, as lines for the GM, and its marks. */
export function firstSeen(
  edition: Edition,
  shown: readonly string[],
): { lines: string[]; marks: string[] } {
  const before = new Set(shown);
  const fresh = disclosuresOf(edition).filter(({ mark }) => !before.has(mark));
  const groups = new Map<string, string[]>();
  for (const { group, words } of fresh.filter(({ page }) => page === null || before.has(page))) {
    groups.set(group, [...(groups.get(group) ?? []), words]);
  }
  const lines = [...groups].map(([group, all]) => {
    // After the first build everything is listed, since that is where a slip would show.
    const listed = before.size === 0 ? all.slice(0, MOST_LISTED) : all;
    const more = all.length - listed.length;
    return `${group}: ${listed.join(', ')}${more > 0 ? `, and ${more} more` : ''}`;
  });
  const moved = movedPages(edition, shown);
  return {
    lines: [...lines, ...moved.map(({ line }) => line)],
    marks: [...fresh, ...moved].map(({ mark }) => mark),
  };
}
