import { brief, story, untold, type Catalogue } from '../catalogue.ts';
import type { EventOf, GameEvent } from '../events.ts';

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
    opened: story(['actor', 'target'], '{actor} opens a campaign against {target}.'),
    ended: brief(['actor', 'target'], 'The conflict of {actor} and {target} ends with no victor.'),
  },
  // `cause` is the conflict's previous blow, or its opening.
  attack: {
    repelled: story(['actor', 'target'], '{actor} denounces {target}, and nothing sticks.'),
    shaken: story(['actor', 'target'], '{actor} denounces {target}, and shakes it for a while.'),
    // `topic` is the consequence.
    hurt: story(
      ['actor', 'target', 'topic'],
      '{actor} denounces {target}, and does lasting harm: {topic}.',
    ),
    // The `taken-out` event that follows tells it.
    overwhelmed: untold(['actor', 'target'], '{actor} lands a blow that {target} cannot absorb.'),
  },
  // Creating an advantage against another faction. `topic` is the skill: without an order,
  // contacts (turns its friends), deceive (spreads lies), investigate (digs up dirt) or resources
  // (pays bribes).
  scheme: {
    worked: story(['actor', 'target', 'topic'], '{actor} gains a hold over {target}, by {topic}.'),
    boost: untold(
      ['actor', 'target', 'topic'],
      '{actor} gains a fleeting edge on {target}, by {topic}.',
    ),
    foiled: brief(
      ['actor', 'target', 'topic'],
      '{actor} seeks a hold over {target} by {topic}, and fails.',
    ),
  },
  // Creating an advantage of its own. `topic` is the skill: without an order, contacts (new
  // friends), education (a study), resources (a war chest) or technology (an invention).
  prepare: {
    ready: brief(['actor', 'topic'], '{actor} builds up an advantage, by {topic}.'),
    boost: untold(['actor', 'topic'], '{actor} gains a fleeting edge, by {topic}.'),
    failed: untold(['actor', 'topic'], '{actor} seeks an advantage by {topic}, and fails.'),
  },
  // `topic` is the skill. If it shakes off a scheme, `target` is the schemer and `cause` the scheme.
  overcome: {
    cleared: brief(['actor', 'topic'], '{actor} gets clear of a difficulty, by {topic}.'),
    failed: untold(['actor', 'topic'], '{actor} fails to get clear of a difficulty, by {topic}.'),
  },
  // `topic` is the consequence, and `cause` the blow that dealt it, if there was one.
  heal: {
    helped: story(
      ['actor', 'target', 'topic'],
      '{actor} helps {target} begin to recover from {topic}.',
    ),
    recovering: brief(['actor', 'topic'], '{actor} begins to recover from {topic}.'),
    failed: untold(['actor', 'topic'], '{actor} tries to mend {topic}, and fails.'),
    waiting: untold(['actor', 'topic'], '{actor} is still recovering from {topic}.'),
    mended: untold(['actor', 'topic'], '{actor} has put {topic} behind it.'),
  },
  // `subject` is the aspect: a motto-like phrase, such as "No Army of Our Own", best quoted.
  // In a conflict, `target` is the foe who profits.
  compel: {
    accepted: story(['actor', 'subject'], '{actor} is led into trouble by its nature: {subject}.'),
    refused: untold(['actor', 'subject'], '{actor} pays to resist its nature: {subject}.'),
  },
  // The actor is the one that gives in. `cause` is the last blow.
  concede: {
    yielded: story(['actor', 'target'], '{actor} backs down before {target}.'),
    ceded: story(
      ['actor', 'target', 'place'],
      '{actor} backs down, and gives up {place} to {target}.',
    ),
  },
  // The actor is the victor. `cause` is the last blow that was told.
  'taken-out': {
    collapsed: story(['actor', 'target'], '{target} collapses under the attacks of {actor}.'),
    spared: story(['actor', 'target'], '{actor} defeats {target}, and spares it on hard terms.'),
  },
  // What one character does. `member` is set too when {person} is of the party.
  assist: {
    helped: brief(['target', 'person'], '{person} does {target} a useful service.'),
    // `topic` is the consequence, and `cause` the blow that dealt it.
    healed: story(
      ['target', 'person', 'topic'],
      '{person} helps {target} begin to recover from {topic}.',
    ),
    failed: untold(['target', 'person'], '{person} tries to help {target}, and fails.'),
  },
  strike: {
    repelled: brief(['target', 'person'], '{person} speaks out against {target}, to no effect.'),
    hit: story(['target', 'person'], '{person} speaks out against {target}, and it tells.'),
    toppled: story(['target', 'person'], '{person} brings about the collapse of {target}.'),
  },
  support: {
    controlled: story(['target'], 'The party takes charge of {target}.'),
    withdrawn: story(['target'], 'The party withdraws its support from {target}.'),
    invested: untold(['target', 'member'], '{member} invests refresh in {target}.'),
    reclaimed: untold([], 'The party takes back what it put into a lost faction.'),
    changed: untold(['target'], 'The allegiance of {target} changes.'),
  },
  milestone: {
    minor: untold(['actor'], '{actor} reaches a minor milestone.'),
    significant: untold(['actor'], '{actor} reaches a significant milestone.'),
    major: untold(['actor'], '{actor} reaches a major milestone.'),
    // A major milestone that adds to its durability.
    established: brief(['actor'], '{actor} is more firmly established than before.'),
  },
  refresh: {
    done: untold([], 'Fate points are topped up.'),
    dealt: untold(['actor'], '{actor} has no aspects, and is dealt three.'),
    lapsed: untold([], 'Old advantages and broken-off conflicts lapse.'),
  },
} as const satisfies Catalogue;

export type FateEvent = EventOf<'fate', typeof FATE_EVENTS>;

export const isOwnEvent = (event: GameEvent): event is FateEvent => event.system === 'fate';
