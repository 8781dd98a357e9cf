import { brief, letter, planning, story, untold, type Catalogue } from '../catalogue.ts';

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
  plan: { made: planning(['actor'], '{actor} declares its moves.') },
  confide: {
    // `topic` is one of AIMED_MOVES.
    aimed: letter(
      ['actor', 'target', 'member', 'topic'],
      '{actor} tells {member} its plan: {topic} on {target}.',
    ),
    // `topic` is one of OWN_MOVES.
    own: letter(['actor', 'member', 'topic'], '{actor} tells {member} its plan: {topic}.'),
    // To the actor's Leader, from its spies. `topic` is one of MOVES.
    spied: letter(
      ['actor', 'target', 'member', 'topic'],
      '{actor} tells {member} what {target} plans: {topic}.',
    ),
  },

  // `topic` is one of MOVES. Nobody hears of a sabotage until the move that it wrecks is `foiled`.
  sabotage: {
    laid: untold(
      ['actor', 'target', 'topic'],
      '{actor} is ready to wreck the next {topic} of {target}.',
    ),
    misjudged: untold(
      ['actor', 'target', 'topic'],
      '{actor} expects {topic} of {target}, and is wrong.',
    ),
    failed: untold(
      ['actor', 'target', 'topic'],
      '{actor} fails to sabotage the {topic} of {target}.',
    ),
  },
  foiled: {
    // The actor is the saboteur. `topic` is the move that came to nothing, one of MOVES.
    wrecked: brief(['actor', 'target', 'topic'], '{actor} wrecks a scheme of {target}: {topic}.'),
    unseen: untold(
      ['actor', 'target', 'topic'],
      '{actor} quietly wrecks a scheme of {target}: {topic}.',
    ),
  },
  'destroy-resources': {
    // `subject`, if any, is the target's asset that was struck (damaged, not gone for good), or
    // the actor's want that the target provides: see its `list`.
    destroyed: story(['actor', 'target'], '{actor} destroys stores and goods of {target}.'),
    // `topic` is one of TRAITS: the target loses the people or the knack that it stands for.
    stripped: story(['actor', 'target', 'topic'], '{actor} costs {target} a trait: {topic}.'),
    failed: brief(['actor', 'target'], '{actor} strikes at the goods of {target}, and fails.'),
  },
  'attack-base': {
    won: story(['actor', 'target'], '{actor} attacks a base of {target}, which loses followers.'),
    // The target has not fallen: it disbands only if it cannot recruit.
    routed: story(['actor', 'target'], '{actor} scatters the last followers of {target}.'),
    failed: brief(['actor', 'target'], '{actor} attacks a base of {target}, and is driven off.'),
  },
  'political-attack': {
    won: story(['actor', 'target'], '{actor} discredits {target}, which loses Influence.'),
    failed: brief(['actor', 'target'], '{actor} speaks against {target}, and nobody listens.'),
  },
  espionage: {
    learned: untold(['actor', 'target'], '{actor} learns the plans of {target}.'),
    failed: untold(['actor', 'target'], '{actor} spies on {target}, and learns nothing.'),
  },
  'find-resources': {
    // `subject`, if any, is the target's asset that was found.
    found: untold(['actor', 'target'], '{actor} finds a weak spot of {target} to sabotage.'),
    failed: untold(['actor', 'target'], '{actor} looks for a weak spot of {target}, in vain.'),
  },
  recruit: {
    gained: brief(['actor'], '{actor} recruits followers.'),
    failed: untold(['actor'], '{actor} calls for recruits, and none come.'),
  },
  // `topic` is one of TRAITS.
  'buy-trait': { bought: brief(['actor', 'topic'], '{actor} pays for a trait: {topic}.') },
  'gain-resources': {
    gained: brief(['actor'], '{actor} calls in favors, and grows richer.'),
    failed: untold(['actor'], '{actor} calls in favors, and has nothing to show for it.'),
  },
  'gain-influence': {
    gained: brief(['actor'], '{actor} wins friends, and gains Influence.'),
    failed: untold(['actor'], '{actor} courts opinion, and gains nothing.'),
  },
  // `topic` is one of MOVES.
  fizzle: { impossible: untold(['actor', 'topic'], '{actor} can no longer make a move: {topic}.') },

  upkeep: {
    slipped: brief(['actor'], '{actor} cannot pay its way, and loses Influence.'),
  },
  desertion: {
    deserted: brief(['actor'], 'Followers desert {actor}.'),
    held: untold(['actor'], '{actor} keeps its wavering followers.'),
  },
  disband: {
    looming: untold(['actor'], '{actor} ends the turn without followers.'),
    // The actor falls, and its places stand empty. `cause`, if any, is the last blow that it took.
    disbanded: story(['actor'], '{actor} has no followers left, and disbands.'),
    spared: untold(['actor'], '{actor} has no followers left, but is protected.'),
  },

  favor: {
    earned: untold(['actor', 'member'], '{member} earns favor with {actor}.'),
    missed: untold(['actor', 'member'], '{member} aids {actor} in vain.'),
    lost: untold(['actor', 'member'], '{member} fails {actor} twice running, and loses favor.'),
  },
  rank: {
    // `topic` is `overling` or `boss`.
    promoted: letter(['actor', 'member', 'topic'], '{actor} raises {member} to {topic}.'),
    // `person`, if any, led it before.
    leads: story(['actor', 'member'], '{member} becomes the leader of {actor}.'),
    set: untold(['actor', 'member', 'topic'], '{member} now stands as {topic} in {actor}.'),
    left: untold(['actor', 'member'], '{member} leaves {actor}.'),
  },
  // The actor is the faction betrayed. Unless it is `explained`, the member is one no longer.
  betrayal: {
    explained: untold(
      ['actor', 'target', 'member'],
      '{member} explains to {actor} the help given {target}.',
    ),
    fled: brief(
      ['actor', 'target', 'member'],
      '{member}, caught helping {target}, gets away from {actor}.',
    ),
    beaten: brief(
      ['actor', 'target', 'member'],
      '{member}, caught helping {target}, is beaten by {actor}.',
    ),
  },
} as const satisfies Catalogue;
