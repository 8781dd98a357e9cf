import type { Catalogue } from '../events.ts';

/** The name under which the events and dice of goals, feuds and people go. */
export const PLOT = 'plot';

/**
 * What happens to goals, feuds and people, whichever systems are on. In a goal's events {actor}
 * has the goal, {subject} is the goal, and {target}, where there is one, is its opponent.
 */
export const PLOT_EVENTS = {
  goal: {
    listed: { notice: 'none', means: 'The goals of {actor} are put on their clocks.' },
    begun: { notice: 'brief', means: '{actor} turns to a new goal: {subject}.' },
    // It came true by other means than its last step. The cause is the event that did it.
    fulfilled: { notice: 'story', means: '{actor} has what it wanted: {subject}.' },
    // Topic: forestalled (a rival got there first), defeated (its opponent won), gone (what it
    // aimed at is no more). The cause is the event that ruled it out.
    failed: { notice: 'story', means: '{actor} has to give up a goal: {subject}.' },
    lost: { notice: 'story', means: '{actor} loses what it meant to keep: {subject}.' },
    ended: { notice: 'none', means: 'The goals of {actor} end with it.' },
  },
  // A faction's own work on a goal, short of the last step. `blocked` may have {others}, who is blamed.
  step: {
    advanced: { notice: 'story', means: '{actor} takes a step toward its goal: {subject}.' },
    blocked: { notice: 'brief', means: '{actor} gets no nearer to its goal: {subject}.' },
    fumbled: { notice: 'story', means: '{actor} meets disaster over its goal: {subject}.' },
  },
  // Something else moves the clock. The cause is the deed, the blow or the end of a feud.
  clock: {
    advanced: { notice: 'brief', means: '{actor} is brought nearer to its goal: {subject}.' },
    setback: { notice: 'story', means: '{actor} is set back in its goal: {subject}.' },
    // The day of the last step is fixed.
    looming: { notice: 'story', means: '{actor} is one step from its goal: {subject}.' },
  },
  // The last step. What it costs is in the event's changes.
  climax: {
    achieved: { notice: 'story', means: '{actor} achieves its goal: {subject}.' },
    // It loses a step. The second time, the goal fails.
    repulsed: { notice: 'story', means: '{actor} tries the last step, and fails: {subject}.' },
    // What it aims at is protected, and the goal fails.
    withstood: {
      notice: 'story',
      means: '{actor} is stopped for good at the last step: {subject}.',
    },
  },
  // How players hear of the climax of a secret goal: by its costs alone.
  upheaval: { struck: { notice: 'story', means: '{actor} strikes without warning.' } },
  // The GM's words for a step. It names no faction.
  omen: { seen: { notice: 'story', means: 'An omen is seen.' } },

  feud: {
    // The cause, if any, is the first blow.
    opened: { notice: 'story', means: '{actor} begins a feud with {target}.' },
    rekindled: { notice: 'story', means: '{actor} breaks its peace with {target}.' },
    scored: { notice: 'none', means: '{actor} lands a blow in its feud with {target}.' },
    staked: { notice: 'none', means: 'The feud of {actor} and {target} has a new stake.' },
    won: { notice: 'story', means: '{actor} wins its feud with {target}.' },
    terms: { notice: 'story', means: '{actor} ends its feud with {target} on terms.' },
    exhausted: { notice: 'brief', means: 'The feud of {actor} and {target} wears itself out.' },
    forgotten: { notice: 'none', means: 'The peace of {actor} and {target} has run its term.' },
  },

  // {person} is of {target}, which {actor} has beaten. The cause is the defeat.
  casualty: {
    captured: { notice: 'story', means: '{actor} captures {person}, of {target}.' },
    wounded: { notice: 'story', means: '{person}, of {target}, is wounded by {actor}.' },
    deposed: { notice: 'story', means: '{person} is deposed as leader of {target}.' },
    turned: { notice: 'story', means: '{person} deserts {target} for {actor}.' },
  },
  // {actor}, where there is one, is the person's faction, and {target} the captor.
  return: {
    rescued: { notice: 'story', means: '{actor} frees {person} from {target}.' },
    released: { notice: 'story', means: '{person} is let go by {target}.' },
    healed: { notice: 'brief', means: '{person} is well again.' },
  },
  // A faction born in play.
  fade: { disbanded: { notice: 'brief', means: '{actor} comes to nothing, and disbands.' } },
} as const satisfies Catalogue;
