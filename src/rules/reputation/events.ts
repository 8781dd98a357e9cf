import type { Catalogue } from '../events.ts';

/**
 * The party acts, so there is no `actor`: `target` is the faction that it deals with. Any event may
 * also have `member`, where one character acted alone.
 */
export const REPUTATION_EVENTS = {
  // `subject` is what was asked for. `topic`, if any, is `force`, `cunning` or `wealth`.
  ask: {
    unreached: { notice: 'none', means: 'The party cannot reach {target} to ask for {subject}.' },
    rebuffed: { notice: 'brief', means: '{target} will not hear the party ask for {subject}.' },
    granted: { notice: 'brief', means: '{target} grants the party {subject}.' },
    refused: { notice: 'brief', means: '{target} hears the party out, and refuses {subject}.' },
    fumbled: { notice: 'story', means: 'The party offends {target} by asking for {subject}.' },
    spent: { notice: 'brief', means: 'The party calls in favors with {target} for {subject}.' },
  },
  // `subject`, if any, is what the party had on loan for it, and `cause` the ask that got it.
  mission: {
    done: { notice: 'brief', means: 'The party completes a mission for {target}.' },
    failed: { notice: 'none', means: 'The party fails a mission for {target}.' },
  },
  goods: { delivered: { notice: 'brief', means: 'The party brings {target} {subject}.' } },
  information: {
    believed: { notice: 'none', means: '{target} believes what the party has told it.' },
    doubted: { notice: 'none', means: '{target} waits for proof of what the party has told it.' },
    disproved: { notice: 'none', means: '{target} finds that the party told it wrong.' },
  },
  // What a deed earns or costs. The deed itself is the news.
  regard: {
    raised: { notice: 'none', means: '{target} thinks better of the party.' },
    capped: { notice: 'none', means: '{target} will think no better of the party than it does.' },
    lowered: { notice: 'none', means: '{target} thinks worse of the party.' },
  },
  renounce: { renounced: { notice: 'story', means: 'The party publicly breaks with {target}.' } },
  connection: {
    known: { notice: 'none', means: '{target} learns that the party stands well with {others}.' },
    lost: { notice: 'none', means: '{target} no longer credits the party for {others}.' },
  },
  // `topic` is `hostile`, `negative`, `neutral`, `positive` or `friendly`.
  reaction: { rolled: { notice: 'none', means: '{target} meets the party, and is {topic}.' } },
  cap: { set: { notice: 'none', means: 'The limit on reputation with {target} changes.' } },
} as const satisfies Catalogue;
