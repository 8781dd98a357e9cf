import type { Catalogue } from '../events.ts';

export const AIMED_MOVES = [
  'sabotage',
  'destroy-resources',
  'attack-base',
  'political-attack',
  'espionage',
  'find-resources',
] as const;
export const OWN_MOVES = ['recruit', 'buy-trait', 'gain-resources', 'gain-influence'] as const;
export const MOVES = [...AIMED_MOVES, ...OWN_MOVES] as const;
export type Move = (typeof MOVES)[number];

export const TRAITS = [
  'spy-ring',
  'recruiter',
  'enforcer',
  'wealthy',
  'backpocket-politician',
  'politically-savvy',
  'gangup',
  'arsonist',
  'master-saboteur',
] as const;
export type Trait = (typeof TRAITS)[number];

export const RANKS = ['underling', 'overling', 'boss', 'leader'] as const;
export type Rank = (typeof RANKS)[number];

/**
 * Any rolled move may also have `member`, who aided it, and an aimed one `others`, who ganged up
 * with the actor. A blow may have a `cause`, the blow that it answers. No move takes a place.
 */
export const MOVES_EVENTS = {
  plan: { made: { notice: 'none', means: '{actor} declares its moves.' } },
  confide: {
    // `topic` is one of AIMED_MOVES.
    aimed: { notice: 'letter', means: '{actor} tells {member} its plan: {topic} on {target}.' },
    // `topic` is one of OWN_MOVES.
    own: { notice: 'letter', means: '{actor} tells {member} its plan: {topic}.' },
    // To the actor's Leader, from its spies. `topic` is one of MOVES.
    spied: { notice: 'letter', means: '{actor} tells {member} what {target} plans: {topic}.' },
  },

  // `topic` is one of MOVES. Nobody hears of a sabotage until the move that it wrecks is `foiled`.
  sabotage: {
    laid: { notice: 'none', means: '{actor} is ready to wreck the next {topic} of {target}.' },
    misjudged: { notice: 'none', means: '{actor} expects {topic} of {target}, and is wrong.' },
    failed: { notice: 'none', means: '{actor} fails to sabotage the {topic} of {target}.' },
  },
  foiled: {
    // The actor is the saboteur. `topic` is the move that came to nothing, one of MOVES.
    wrecked: { notice: 'brief', means: '{actor} wrecks a scheme of {target}: {topic}.' },
    unseen: { notice: 'none', means: '{actor} quietly wrecks a scheme of {target}: {topic}.' },
  },
  'destroy-resources': {
    // `subject`, if any, is the target's asset that was struck (damaged, not gone for good), or
    // the actor's want that the target provides: see its `list`.
    destroyed: { notice: 'story', means: '{actor} destroys stores and goods of {target}.' },
    // `topic` is one of TRAITS: the target loses the people or the knack that it stands for.
    stripped: { notice: 'story', means: '{actor} costs {target} a trait: {topic}.' },
    failed: { notice: 'brief', means: '{actor} strikes at the goods of {target}, and fails.' },
  },
  'attack-base': {
    won: { notice: 'story', means: '{actor} attacks a base of {target}, which loses followers.' },
    // The target has not fallen: it disbands only if it cannot recruit.
    routed: { notice: 'story', means: '{actor} scatters the last followers of {target}.' },
    failed: { notice: 'brief', means: '{actor} attacks a base of {target}, and is driven off.' },
  },
  'political-attack': {
    won: { notice: 'story', means: '{actor} discredits {target}, which loses Influence.' },
    failed: { notice: 'brief', means: '{actor} speaks against {target}, and nobody listens.' },
  },
  espionage: {
    learned: { notice: 'none', means: '{actor} learns the plans of {target}.' },
    failed: { notice: 'none', means: '{actor} spies on {target}, and learns nothing.' },
  },
  'find-resources': {
    // `subject`, if any, is the target's asset that was found.
    found: { notice: 'none', means: '{actor} finds a weak spot of {target} to sabotage.' },
    failed: { notice: 'none', means: '{actor} looks for a weak spot of {target}, in vain.' },
  },
  recruit: {
    gained: { notice: 'brief', means: '{actor} recruits followers.' },
    failed: { notice: 'none', means: '{actor} calls for recruits, and none come.' },
  },
  // `topic` is one of TRAITS.
  'buy-trait': { bought: { notice: 'brief', means: '{actor} pays for a trait: {topic}.' } },
  'gain-resources': {
    gained: { notice: 'brief', means: '{actor} calls in favors, and grows richer.' },
    failed: { notice: 'none', means: '{actor} calls in favors, and has nothing to show for it.' },
  },
  'gain-influence': {
    gained: { notice: 'brief', means: '{actor} wins friends, and gains Influence.' },
    failed: { notice: 'none', means: '{actor} courts opinion, and gains nothing.' },
  },
  // `topic` is one of MOVES.
  fizzle: { impossible: { notice: 'none', means: '{actor} can no longer make a move: {topic}.' } },

  upkeep: {
    slipped: { notice: 'brief', means: '{actor} cannot pay its way, and loses Influence.' },
  },
  desertion: {
    deserted: { notice: 'brief', means: 'Followers desert {actor}.' },
    held: { notice: 'none', means: '{actor} keeps its wavering followers.' },
  },
  disband: {
    looming: { notice: 'none', means: '{actor} ends the turn without followers.' },
    // The actor falls, and its places stand empty. `cause`, if any, is the last blow that it took.
    disbanded: { notice: 'story', means: '{actor} has no followers left, and disbands.' },
    spared: { notice: 'none', means: '{actor} has no followers left, but is protected.' },
  },

  favor: {
    earned: { notice: 'none', means: '{member} earns favor with {actor}.' },
    missed: { notice: 'none', means: '{member} aids {actor} in vain.' },
    lost: { notice: 'none', means: '{member} fails {actor} twice running, and loses favor.' },
  },
  rank: {
    // `topic` is `overling` or `boss`.
    promoted: { notice: 'letter', means: '{actor} raises {member} to {topic}.' },
    // `person`, if any, led it before.
    leads: { notice: 'story', means: '{member} becomes the leader of {actor}.' },
    set: { notice: 'none', means: '{member} now stands as {topic} in {actor}.' },
    left: { notice: 'none', means: '{member} leaves {actor}.' },
  },
  // The actor is the faction betrayed. Unless it is `explained`, the member is one no longer.
  betrayal: {
    explained: { notice: 'none', means: '{member} explains to {actor} the help given {target}.' },
    fled: { notice: 'brief', means: '{member}, caught helping {target}, gets away from {actor}.' },
    beaten: { notice: 'brief', means: '{member}, caught helping {target}, is beaten by {actor}.' },
  },
} as const satisfies Catalogue;
