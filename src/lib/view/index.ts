/** All that the news desk may import. */
export { cached } from '../../rules/cached.ts';
export type { Calendar, Day, Span } from '../../rules/calendar.ts';
export type { Notice, ToldOutcome } from '../../rules/catalogue.ts';
export { seededDice, type Dice } from '../../rules/dice.ts';
export {
  headlineCase,
  possessiveOf,
  sameName,
  soundsPlural,
  upperFirst,
  withoutThe,
} from '../../rules/english.ts';
export { compareText, splitRef, type EntryRef } from '../../rules/ids.ts';
export { turnDates } from '../../rules/turn-names.ts';
export type { Attitude } from '../../rules/world.ts';
export type { Problem } from '../campaign/problems.ts';
export type { Block, Inline, Prose } from '../campaign/prose.ts';
export type { Genre, PhraseFile, Truth } from '../campaign/types.ts';
export type { BirthNames } from '../chronicle/births.ts';
export type { Channel, Issue, Line, NameForm, Slot, Story } from '../chronicle/issue.ts';
export { wordName } from './naming.ts';
export type * from './plot-types.ts';
export type * from './types.ts';
export { fingerprint } from '../chronicle/fingerprint.ts';
