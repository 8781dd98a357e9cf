import { lookUp } from '../../rules/ids.ts';
import type { Inline } from '../campaign/prose.ts';
import { asProse } from '../chronicle/texts.ts';
import type { Confidence } from '../view/confidences.ts';
import type { Article, Edition } from './types.ts';
import { say, type Word } from './words/say.ts';

const FIELD_WORDS: Readonly<Record<string, Word>> = {
  cover: 'Known to others as',
  leader: 'Leader',
  seat: 'Seat',
  holds: 'Holds',
  holder: 'Held by',
  unclaimed: 'Unclaimed',
  left: 'Has given up',
  parent: 'Part of',
  in: 'Lies in',
  faction: 'Faction',
  place: 'Found at',
  friendly: 'Friendly to',
  hostile: 'Hostile to',
  neutral: 'Neutral to',
  higher: 'Higher than is thought',
  lower: 'Lower than is thought',
  aliases: 'Also called',
  tags: 'Tags',
  goals: 'Goals',
  assets: 'Assets',
  wants: 'Wants',
  provides: 'Provides',
  features: 'Known for',
  strengths: 'Strengths',
  weaknesses: 'Weaknesses',
  active: 'At large',
  veiled: 'Gone to ground',
  fallen: 'Fallen',
  missing: 'Missing',
  captive: 'Captive',
  wounded: 'Wounded',
  deposed: 'Deposed',
  retired: 'Retired',
  dead: 'Dead',
};

function worded(
  edition: Pick<Edition, 'words'>,
  { learned, ...letter }: Confidence,
): Omit<Article, 'id'> {
  const facts = (learned ?? []).flatMap(({ field = '', label, value }, index): Inline[] => {
    const word = lookUp(FIELD_WORDS, field);
    const head = word ? say(edition, word) : label;
    return [
      ...(index > 0 ? [{ type: 'break' } as const] : []),
      ...(head ? [{ type: 'strong', children: [head] } as const] : []),
      ...(head && value.length > 0 ? [': '] : []),
      ...value,
    ];
  });
  const untitled = say(edition, letter.channel === 'gossip' ? 'Overheard' : 'Told in Person');
  return {
    ...letter,
    kicker: learned ? [say(edition, 'Come to Light')] : letter.kicker,
    headline: letter.headline.length > 0 ? letter.headline : [untitled],
    body: [...letter.body, ...asProse(facts)],
  };
}

/**
 * A turn's private letters: those that the news wrote, then the GM's own. They are numbered for
 * this reader, so that no gap shows where another member has one.
 */
export function lettersFrom(
  edition: Pick<Edition, 'words'>,
  turn: number,
  written: readonly Article[],
  confidences: readonly Confidence[],
): Article[] {
  return [...written, ...confidences.map((each) => worded(edition, each))].map((letter, index) => ({
    ...letter,
    id: `letter-${turn}-${index + 1}`,
  }));
}
