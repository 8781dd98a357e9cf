import type { Catalogue } from '../events.ts';

/**
 * A conflict is a war of words and standing, not of arms: an attack is a campaign to discredit.
 *
 * Where `topic` is a skill it is one of bureaucracy, contacts, deceive, education, investigate,
 * provoke, rapport, resources, technology or will. Where it is a consequence it is one of scandal
 * (its good name), desertion (its people), debt (its money) or discord (its ranks quarrel).
 */
export const FATE_EVENTS = {
  // `cause` is the grievance, if there is one; for `ended`, the last blow.
  conflict: {
    opened: { notice: 'story', means: '{actor} opens a campaign against {target}.' },
    ended: { notice: 'brief', means: 'The conflict of {actor} and {target} ends with no victor.' },
  },
  // `cause` is the conflict's previous blow, or its opening.
  attack: {
    repelled: { notice: 'story', means: '{actor} denounces {target}, and nothing sticks.' },
    shaken: { notice: 'story', means: '{actor} denounces {target}, and shakes it for a while.' },
    // `topic` is the consequence.
    hurt: { notice: 'story', means: '{actor} denounces {target}, and does lasting harm: {topic}.' },
    // The `taken-out` event that follows tells it.
    overwhelmed: { notice: 'none', means: '{actor} lands a blow that {target} cannot absorb.' },
  },
  // Creating an advantage against another faction. `topic` is the skill: without an order,
  // contacts (turns its friends), deceive (spreads lies), investigate (digs up dirt) or resources
  // (pays bribes).
  scheme: {
    worked: { notice: 'story', means: '{actor} gains a hold over {target}, by {topic}.' },
    boost: { notice: 'none', means: '{actor} gains a fleeting edge on {target}, by {topic}.' },
    foiled: { notice: 'brief', means: '{actor} seeks a hold over {target} by {topic}, and fails.' },
  },
  // Creating an advantage of its own. `topic` is the skill: without an order, contacts (new
  // friends), education (a study), resources (a war chest) or technology (an invention).
  prepare: {
    ready: { notice: 'brief', means: '{actor} builds up an advantage, by {topic}.' },
    boost: { notice: 'none', means: '{actor} gains a fleeting edge, by {topic}.' },
    failed: { notice: 'none', means: '{actor} seeks an advantage by {topic}, and fails.' },
  },
  // `topic` is the skill. If it shakes off a scheme, `target` is the schemer and `cause` the scheme.
  overcome: {
    cleared: { notice: 'brief', means: '{actor} gets clear of a difficulty, by {topic}.' },
    failed: { notice: 'none', means: '{actor} fails to get clear of a difficulty, by {topic}.' },
  },
  // `topic` is the consequence, and `cause` the blow that dealt it, if there was one.
  heal: {
    helped: { notice: 'story', means: '{actor} helps {target} begin to recover from {topic}.' },
    recovering: { notice: 'brief', means: '{actor} begins to recover from {topic}.' },
    failed: { notice: 'none', means: '{actor} tries to mend {topic}, and fails.' },
    waiting: { notice: 'none', means: '{actor} is still recovering from {topic}.' },
    mended: { notice: 'none', means: '{actor} has put {topic} behind it.' },
  },
  // `subject` is the aspect: a motto-like phrase, such as "No Army of Our Own", best quoted.
  // In a conflict, `target` is the foe who profits.
  compel: {
    accepted: { notice: 'story', means: '{actor} is led into trouble by its nature: {subject}.' },
    refused: { notice: 'none', means: '{actor} pays to resist its nature: {subject}.' },
  },
  // The actor is the one that gives in. `cause` is the last blow.
  concede: {
    yielded: { notice: 'story', means: '{actor} backs down before {target}.' },
    ceded: { notice: 'story', means: '{actor} backs down, and gives up {place} to {target}.' },
  },
  // The actor is the victor. `cause` is the last blow that was told.
  'taken-out': {
    collapsed: { notice: 'story', means: '{target} collapses under the attacks of {actor}.' },
    spared: { notice: 'story', means: '{actor} defeats {target}, and spares it on hard terms.' },
  },
  // What one character does. `member` is set too when {person} is of the party.
  assist: {
    helped: { notice: 'brief', means: '{person} does {target} a useful service.' },
    failed: { notice: 'none', means: '{person} tries to help {target}, and fails.' },
  },
  strike: {
    repelled: { notice: 'brief', means: '{person} speaks out against {target}, to no effect.' },
    hit: { notice: 'story', means: '{person} speaks out against {target}, and it tells.' },
    toppled: { notice: 'story', means: '{person} brings about the collapse of {target}.' },
  },
  support: {
    controlled: { notice: 'story', means: 'The party takes charge of {target}.' },
    withdrawn: { notice: 'story', means: 'The party withdraws its support from {target}.' },
    invested: { notice: 'none', means: '{member} invests refresh in {target}.' },
    reclaimed: { notice: 'none', means: 'The party takes back what it put into a lost faction.' },
    changed: { notice: 'none', means: 'The allegiance of {target} changes.' },
  },
  milestone: {
    minor: { notice: 'none', means: '{actor} reaches a minor milestone.' },
    significant: { notice: 'none', means: '{actor} reaches a significant milestone.' },
    major: { notice: 'none', means: '{actor} reaches a major milestone.' },
    // A major milestone that adds to its durability.
    established: { notice: 'brief', means: '{actor} is more firmly established than before.' },
  },
  refresh: {
    done: { notice: 'none', means: 'Fate points are topped up.' },
    dealt: { notice: 'none', means: '{actor} has no aspects, and is dealt three.' },
    lapsed: { notice: 'none', means: 'Old advantages and broken-off conflicts lapse.' },
  },
} as const satisfies Catalogue;
