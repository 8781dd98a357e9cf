import { brief, story, untold, type Catalogue } from '../catalogue.ts';
import type { EventOf, GameEvent } from '../events.ts';

/** The name under which the events and dice of goals, feuds and people go. */
export const PLOT = 'plot';

/** A goal taken up in play has no words, so players get its event without a subject. */
const OWNER = ['actor'] as const;
const SIDES = ['actor', 'target'] as const;
const VICTIM = ['actor', 'target', 'person'] as const;

/**
 * What happens to goals, feuds and people, whichever systems are on. In a goal's events {actor}
 * has the goal, {subject} is the goal, and {target}, where there is one, is its opponent.
 */
export const PLOT_EVENTS = {
  goal: {
    listed: untold(OWNER, 'The goals of {actor} are put on their clocks.'),
    pursued: untold(OWNER, '{actor} works on a goal: {subject}.'),
    shelved: untold(OWNER, '{actor} puts a goal aside: {subject}.'),
    begun: brief(OWNER, '{actor} turns to a new goal: {subject}.'),
    // It came true by other means than its last step. The cause is the event that did it.
    fulfilled: story(OWNER, '{actor} achieves its goal by other means: {subject}.'),
    // Topic: forestalled (a rival got there first), defeated (its opponent won), gone (what it
    // aimed at is no more). The cause is the event that ruled it out.
    failed: story(OWNER, '{actor} has to give up a goal: {subject}.'),
    lost: story(OWNER, '{actor} loses what it meant to keep: {subject}.'),
    ended: untold([], 'The goals of a fallen faction end with it.'),
  },
  // A faction's own work on a goal, short of the last step. `blocked` may have {others}, who is blamed.
  step: {
    advanced: story(OWNER, '{actor} takes a step toward a goal: {subject}.'),
    blocked: brief(OWNER, '{actor} gets no nearer to a goal: {subject}.'),
    fumbled: story(OWNER, '{actor} meets disaster over a goal: {subject}.'),
  },
  // Something else moves the clock. The cause is the deed, the blow or the end of a feud.
  clock: {
    advanced: brief(OWNER, '{actor} is brought nearer to a goal: {subject}.'),
    setback: story(OWNER, '{actor} is set back in a goal: {subject}.'),
    // The day of the last step is fixed.
    looming: story(OWNER, '{actor} is one step from a goal: {subject}.'),
  },
  // The last step. What it costs is in the event's changes.
  climax: {
    achieved: story(OWNER, '{actor} achieves a goal: {subject}.'),
    // It loses a step. If it has an opponent, the second time the goal fails.
    repulsed: story(OWNER, '{actor} fails at the last step of a goal: {subject}.'),
    // What it aims at is protected, and the goal fails.
    withstood: story(OWNER, '{actor} is stopped for good at the last step of a goal: {subject}.'),
  },
  // How players hear of the climax of a secret goal: by its costs alone.
  upheaval: { struck: story(OWNER, '{actor} strikes without warning.') },
  // The GM's words for a step. It names no faction.
  omen: { seen: story([], 'An omen is seen.') },

  feud: {
    // The cause, if any, is the first blow.
    opened: story(SIDES, '{actor} begins a feud with {target}.'),
    rekindled: story(SIDES, '{actor} breaks the peace with {target}.'),
    scored: untold(SIDES, 'A blow counts in the feud of {actor} and {target}.'),
    staked: untold(SIDES, 'The stake is named in the feud of {actor} and {target}.'),
    won: story(SIDES, '{actor} wins the feud with {target}.'),
    terms: story(SIDES, '{actor} ends the feud with {target} on terms.'),
    exhausted: brief(SIDES, 'The feud of {actor} and {target} wears itself out.'),
    outlived: untold([], 'The feuds of a fallen faction end with it.'),
    forgotten: untold([], 'A peace has run its term.'),
  },

  // {person} is of {target}, which {actor} has beaten. The cause is the defeat.
  casualty: {
    captured: story(VICTIM, '{actor} captures {person}, of {target}.'),
    wounded: story(VICTIM, '{person}, of {target}, is wounded by {actor}.'),
    deposed: story(VICTIM, '{person} is deposed as leader of {target}, which {actor} has beaten.'),
    turned: story(VICTIM, '{person} deserts {target} for {actor}.'),
  },
  // {actor}, where there is one, is the person's faction, and {target} the captor.
  return: {
    rescued: story(VICTIM, '{actor} frees {person} from {target}.'),
    released: story(['target', 'person'], '{person} is let go by {target}.'),
    // The captor has fallen.
    freed: story(['person'], '{person} is free again.'),
    healed: brief(['person'], '{person} is well again.'),
    waiting: untold(['person'], '{person} is not back yet.'),
  },
  // A faction born in play.
  fade: { disbanded: brief(OWNER, '{actor} comes to nothing, and is disbanded.') },
} as const satisfies Catalogue;

export type PlotEvent = EventOf<typeof PLOT, typeof PLOT_EVENTS>;

export const isPlotEvent = (event: GameEvent): event is PlotEvent => event.system === PLOT;
