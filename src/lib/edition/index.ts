/** All that art, print and the site may import. Nothing here reads a file. */
export { cached } from '../../rules/cached.ts';
export { compareText, refTo, splitRef } from '../../rules/ids.ts';
export type { EntryKind, EntryRef, Id } from '../../rules/ids.ts';
export type { StatBlock, StatRow } from '../../rules/sheet.ts';
export type { Attitude } from '../../rules/world.ts';
export { EMBLEM_CHARGES, EMBLEM_FIELDS } from '../campaign/emblems.ts';
export { CampaignError, formatProblem, refuse, type Problem } from '../campaign/problems.ts';
export { captionOf, linesOf, nodesIn, plainProse, plainText } from '../campaign/prose.ts';
export type { Block, Inline, Mention, Picture, Prose } from '../campaign/prose.ts';
export type { EmblemChoice, Genre, Paper, Truth } from '../campaign/types.ts';
export type { Forecast } from '../chronicle/forecast-types.ts';
export type { Channel } from '../chronicle/issue.ts';
export type { Audience } from '../view/audience.ts';
export type { OpenFeud } from '../view/open-feuds.ts';
export type { LoggedEvent, ReportedGoal, ReportedTurningPoint } from '../view/report.ts';
export type * from '../view/dossier-types.ts';
export { afterDate } from './ahead.ts';
export { articleOf, pageOf } from './lookup.ts';
export { extract, reread, watched, type Reading } from './extracts.ts';
export * from './fates.ts';
export * from './feud-lines.ts';
export {
  endedGoals,
  goalLinesOf,
  reportedGoalLine,
  type Dial,
  type GoalLine,
} from './goal-lines.ts';
export * from './turning-points.ts';
export { filled, secretIf } from './text.ts';
export type * from './types.ts';
export * from './urls.ts';
export { say, sayOfIssue, type Word } from './words/say.ts';
