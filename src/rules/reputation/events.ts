import { brief, story, untold, type Catalogue } from '../catalogue.ts';

/**
 * The party acts, so there is no `actor`: `target` is the faction that it deals with. Any event may
 * also have `member`, where one character acted alone.
 */
export const REPUTATION_EVENTS = {
  // `subject` is what was asked for. `topic`, if any, is `force`, `cunning` or `wealth`.
  ask: {
    unreached: untold(
      ['target', 'subject'],
      'The party cannot reach {target} to ask for {subject}.',
    ),
    rebuffed: brief(['target', 'subject'], '{target} will not hear the party ask for {subject}.'),
    granted: brief(['target', 'subject'], '{target} grants the party {subject}.'),
    refused: brief(['target', 'subject'], '{target} hears the party out, and refuses {subject}.'),
    fumbled: story(['target', 'subject'], 'The party offends {target} by asking for {subject}.'),
    spent: brief(['target', 'subject'], 'The party calls in favors with {target} for {subject}.'),
  },
  // `subject`, if any, is what the party had on loan for it, and `cause` the ask that got it.
  mission: {
    done: brief(['target'], 'The party completes a mission for {target}.'),
    failed: untold(['target'], 'The party fails a mission for {target}.'),
  },
  goods: { delivered: brief(['target', 'subject'], 'The party brings {target} {subject}.') },
  information: {
    believed: untold(['target'], '{target} believes what the party has told it.'),
    doubted: untold(['target'], '{target} waits for proof of what the party has told it.'),
    disproved: untold(['target'], '{target} finds that the party told it wrong.'),
  },
  // What a deed earns or costs. The deed itself is the news.
  regard: {
    raised: untold(['target'], '{target} thinks better of the party.'),
    capped: untold(['target'], '{target} will think no better of the party than it does.'),
    lowered: untold(['target'], '{target} thinks worse of the party.'),
  },
  renounce: { renounced: story(['target'], 'The party publicly breaks with {target}.') },
  connection: {
    known: untold(
      ['target', 'others'],
      '{target} learns that the party stands well with {others}.',
    ),
    lost: untold(['target', 'others'], '{target} no longer credits the party for {others}.'),
  },
  // `topic` is `hostile`, `negative`, `neutral`, `positive` or `friendly`.
  reaction: { rolled: untold(['target', 'topic'], '{target} meets the party, and is {topic}.') },
  cap: { set: untold(['target'], 'The limit on reputation with {target} changes.') },
} as const satisfies Catalogue;
