import {
  newsletterFile,
  sheetFile,
  type Article,
  type Edition,
  type Id,
  type Month,
} from '../edition/index.ts';

export const HANDOUT_KINDS = [
  'newsletter',
  'sheet',
  'letters',
  'cards',
  'rumor-table',
  'report',
  'pack',
  'book',
] as const;
export type HandoutKind = (typeof HANDOUT_KINDS)[number];
export type MonthlyKind = Exclude<HandoutKind, 'sheet' | 'book'>;

/** One PDF that can be made. Plain data, so that it can be sent to another thread. */
export type Handout = { readonly file: string } & (
  | { readonly kind: MonthlyKind; readonly turn: number }
  | { readonly kind: 'sheet'; readonly faction: Id }
  | { readonly kind: 'book' }
);

export interface HandoutChoice {
  readonly turn?: number;
  readonly only?: HandoutKind;
  /** The id of a faction in the edition. */
  readonly faction?: Id;
}

/** What goes into one player's hand: private letters, briefings and hooks. */
export function lettersOf(month: Month): Article[] {
  const open = month.articles.filter(({ channel }) => channel === 'briefing' || channel === 'hook');
  return [...month.letters, ...open];
}

export function rumorsOf(month: Month): Article[] {
  return month.articles.filter(({ channel }) => channel === 'gossip');
}

/** Whether a month has anything to put in this kind of handout. */
export function offers(edition: Edition, month: Month, kind: MonthlyKind): boolean {
  switch (kind) {
    case 'newsletter':
      return month.state !== 'running';
    case 'letters':
      return lettersOf(month).length > 0 || Boolean(edition.ownLinks?.length);
    case 'cards':
      return rumorsOf(month).length > 0;
    case 'rumor-table':
      return edition.audience === 'gm' && rumorsOf(month).length > 0;
    case 'report':
      return edition.audience === 'gm';
    case 'pack':
      return PACKED.some((part) => offers(edition, month, part));
  }
}

/** The parts of a pack, in its order. The sheets of the factions in the news follow them. */
export const PACKED = ['report', 'rumor-table', 'newsletter', 'letters', 'cards'] as const;

function monthly(edition: Edition, months: readonly Month[], kinds: MonthlyKind[]): Handout[] {
  return kinds.flatMap((kind) =>
    months
      .filter((month) => offers(edition, month, kind))
      .map(({ turn }) => ({
        kind,
        turn,
        file: kind === 'newsletter' ? newsletterFile(turn) : `${kind}-${turn}.pdf`,
      })),
  );
}

function sheets({ factions }: Edition): (Handout & { kind: 'sheet' })[] {
  return factions.map((page) => ({ kind: 'sheet', faction: page.id, file: sheetFile(page) }));
}

/** The PDFs that a site links to. */
export function siteHandouts(edition: Edition): Handout[] {
  return [
    ...monthly(edition, edition.months, ['newsletter', 'report', 'rumor-table']),
    ...sheets(edition),
  ];
}

/** The PDFs that `print` makes. Empty when there is nothing of the kind to print. */
export function tableHandouts(edition: Edition, choice: HandoutChoice = {}): Handout[] {
  const { turn, only, faction } = choice;
  if (only === 'book') return [{ kind: 'book', file: 'book.pdf' }];
  const asked = edition.months.filter((month) => month.turn === turn);
  const latest = edition.months.filter(({ state }) => state !== 'ahead').slice(-1);
  const narrowed = turn !== undefined || faction !== undefined;
  const allSheets = faction === undefined && (!narrowed || only === 'sheet');
  return [
    ...monthly(edition, narrowed ? asked : edition.months, ['newsletter']),
    ...sheets(edition).filter((sheet) => allSheets || sheet.faction === faction),
    ...monthly(edition, narrowed ? asked : latest, [
      'letters',
      'cards',
      'rumor-table',
      'report',
      'pack',
    ]),
  ].filter(({ kind }) => only === undefined || kind === only);
}
