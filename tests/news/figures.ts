import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';

export interface Printed {
  readonly turn: number;
  readonly headline: string;
  /** The kicker, deck and speaker. */
  readonly labels: readonly string[];
  readonly text: string;
}

export interface Run {
  readonly stories: readonly Printed[];
  readonly names: readonly string[];
  readonly months: readonly string[];
}

/** The players' news of a campaign, played for some turns in a copy of its folder. */
export function runFor(folder: string, turns: number): Run {
  const copy = mkdtempSync(join(tmpdir(), 'hearsay-news-'));
  try {
    cpSync(folder, copy, { recursive: true });
    const file = join(copy, 'campaign.yaml');
    const settings = parseDocument(readFileSync(file, 'utf8'));
    settings.delete('today');
    settings.set('turns', turns);
    writeFileSync(file, settings.toString());
    const { edition } = composeEdition(copy);
    const { campaign } = loadCampaign(copy);
    const pages = [...edition.factions, ...edition.places, ...edition.people, ...edition.lore];
    const entries = [...campaign.factions, ...campaign.places, ...campaign.people];
    return {
      stories: edition.months.flatMap(({ turn, articles, letters }) =>
        [...articles, ...letters].map((article) => ({
          turn,
          headline: plainText(article.headline),
          labels: [article.kicker, article.deck, article.speaker].map(plainText),
          text: plainProse(article.body),
        })),
      ),
      names: [
        edition.party.name,
        ...pages.flatMap(({ name, aliases }) => [name, ...aliases.map(({ text }) => text)]),
        // A faction also goes by the last word of its name.
        ...edition.factions.flatMap(({ name }) => /^the \S+ (\S+)$/i.exec(name)?.[1] ?? []),
        ...entries.flatMap(({ cover }) => cover ?? []),
      ],
      months: [
        ...campaign.calendar.shape.months.map(({ name }) => name),
        ...campaign.calendar.shape.weekdays,
      ],
    };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

const ORDINAL =
  '(?:(?:twenty|thirty|forty)-)?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\\w+teenth|\\w+tieth|\\d+(?:st|nd|rd|th)?)';

function anyOf(names: readonly string[]): string {
  return names
    .map((name) => name.replace(/^the /i, '').replaceAll("'", '’'))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
    .join('|');
}

/** However a date is worded, it becomes the same mask. */
function dateMasker({ months }: Run): (text: string) => string {
  const month = `(?:${anyOf(months)})\\b`;
  const forms = [
    `[Oo]n (?:the|day) ${ORDINAL}(?: (?:of|inst\\.?) ?${month}| instant)?`,
    `(?:[Oo]n |[Ii]n |back in )?(?:\\d+ )?${month}(?: of last year| of the year \\d+)?`,
    '[Tt]hat same day|last month|\\d+',
  ];
  const dates = new RegExp(`\\b(?:${forms.join('|')})`, 'g');
  return (text) => text.replace(dates, '#');
}

const GAME_TERMS =
  /\b(d6|d20|dice roll|hit points?|HP|fate points?|stress box|usurp(?:ed)? (?:roll|action)|stats?|modifier|NPC|GM|faction|milestone reached|reputation score)\b|(?<![.!?“:] ?|^)\b(Presence|Influence|Resources?|Power)\b(?! [A-Z])/;
const EMPTY_SLOT =
  /[{}<>[\]|]|\b(undefined|null|NaN)\b| [,.;:!?](?!\.)| {2}|“”|^\s|,,|[^.]\.\.(?!\.)/;
const DOUBLED_ARTICLE = /\b(the|an?) (the|an?)\b(?![-’])|\b(its|their) (the|an?) /i;
const STUTTER = /\b(on|of|to|at|by|from) \1 /;

/** Each text with a game term, an empty slot, or a doubled article or preposition. */
export function blemishes({ stories, names }: Run): string[] {
  const named = new RegExp(anyOf(names), 'gi');
  return stories.flatMap(({ turn, headline, labels, text }) => {
    const lines = [headline, ...labels, ...text.split('\n\n')];
    const faulty = lines.filter((line) => {
      const bare = line.replaceAll("'", '’').replace(named, 'X');
      const term = GAME_TERMS.test(line === headline ? bare.toLowerCase() : bare);
      return term || EMPTY_SLOT.test(bare) || DOUBLED_ARTICLE.test(bare) || STUTTER.test(bare);
    });
    return [...faulty, ...(headline && text ? [] : ['(no headline or no text)'])].map(
      (line) => `turn ${turn}: ${line}`,
    );
  });
}

function tally(texts: readonly string[]): [text: string, count: number][] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

export interface Variety {
  readonly total: number;
  /** The share that are distinct. */
  readonly distinct: number;
  /** The commonest first. */
  readonly counts: readonly (readonly [text: string, count: number])[];
}

function varietyOf(texts: readonly string[]): Variety {
  const counts = tally(texts);
  return { total: texts.length, distinct: counts.length / texts.length, counts };
}

export function headlineVariety(run: Run): Variety {
  const undated = dateMasker(run);
  return varietyOf(run.stories.map(({ headline }) => undated(headline).toLowerCase()));
}

/** Sentences of six words or more, with names and dates masked. */
export function sentenceVariety(run: Run): Variety {
  const undated = dateMasker(run);
  const named = new RegExp(`(?<!\\p{L})(?:the )?(?:${anyOf(run.names)})(?!\\p{L})(?:’s?)?`, 'giu');
  const sentences = run.stories
    .flatMap(({ text }) =>
      undated(text.replaceAll("'", '’').replace(named, '@')).split(/(?<=[.!?]”?)\s+(?![a-z])/),
    )
    .map((sentence) => sentence.replace(/[“”]/g, '').toLowerCase())
    .filter((sentence) => sentence.split(/\s+/).length >= 6);
  return varietyOf(sentences);
}
