import { describe, expect, it } from 'vitest';
import { editionOf } from '../../src/lib/edition/compose.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { tellWithClaims } from '../../src/lib/news/tell.ts';
import { eventKey } from '../../src/lib/view/event-key.ts';
import { averages, blemishes, repeats, untold } from './figures.ts';
import { marches } from './marches.ts';

const GAMES = [
  { rules: ['agendas', 'intrigue'], tone: 'wry' },
  { rules: ['intrigue'], genre: 'gothic' },
  { rules: ['fate'], tone: 'grim', genre: 'space' },
  { rules: ['moves'], genre: 'modern' },
  { rules: ['agendas', 'intrigue', 'moves', 'fate', 'reputation'], tone: 'grim' },
];
const SEEDS = ['a', 'b', 'c'];

const idOf = (noun) => noun?.ref?.split('/')[1] ?? noun?.key ?? null;

/** For each kind of claim, whether the log bears it out. `world` is the one at the turn's end. */
const BORNE_OUT = {
  when: ({ day }, event) => event.day === day,
  began: (_, event, __, log) => {
    const sides = (each) => [each.actor, each.target].sort().join();
    const between = log.slice(0, log.indexOf(event)).filter((each) => sides(each) === sides(event));
    const peace = between.findLastIndex(
      ({ kind, outcome }) => kind === 'pact' || outcome === 'terms',
    );
    return between.slice(peace + 1).every(({ harmed, secret }) => secret || harmed.length === 0);
  },
  where: ({ place }, event) => event.place === idOf(place),
  passed: ({ places, from, to }, { changes }) =>
    places.every((place) =>
      changes.some(
        (change) =>
          change.stat === 'holder' &&
          change.id === idOf(place) &&
          change.from === idOf(from) &&
          change.to === idOf(to),
      ),
    ),
  won: ({ winner, loser }, event) => wonBy(event, idOf(winner), idOf(loser)),
  tone: ({ tone }, event) => {
    if (tone === 'win') return wonBy(event, event.actor, event.target);
    if (tone === 'loss' || tone === 'yield') return wonBy(event, event.target, event.actor);
    if (tone === 'gain') return !event.harmed.includes(event.actor);
    return tone !== 'setback' || !event.gained.includes(event.actor);
  },
  holds: ({ faction, places }, _, world) => {
    const held = Object.keys(world.places).filter(
      (id) => world.places[id].holder === idOf(faction),
    );
    return held.sort().join() === places.map(idOf).sort().join();
  },
  progress: ({ faction, goal, filled, clock }, _, world) =>
    Object.values(world.factions[idOf(faction)].goals).some(
      (state) => state.name === goal.name && state.filled === filled && state.clock === clock,
    ),
};

function wonBy({ factions, harmed, gained, changes }, winner, loser) {
  const hurt = (id) => harmed.includes(id);
  return (
    (!winner || factions.includes(winner)) &&
    !(hurt(winner) && !hurt(loser)) &&
    !(gained.includes(loser) && !gained.includes(winner)) &&
    !changes.some(({ stat, from, to }) => stat === 'holder' && from === winner && to === loser)
  );
}

describe.each(GAMES)('sixteen issues under $rules', (game) => {
  const runs = SEEDS.map((seed) => {
    let run;
    return () => {
      const review = run?.review ?? reviewCampaign(marches({ ...game, seed, turns: 16 }));
      return (run ??= { review, edition: editionOf(review, 'players').edition });
    };
  });

  it('claim nothing that the log does not bear out', () => {
    const kinds = new Set();
    for (const { review } of runs.map((run) => run())) {
      const { turns } = review.chronicle;
      const log = new Map(
        turns.flatMap(({ events }) => events.map((each) => [eventKey(each.id), each])),
      );
      for (const { issue, stories } of tellWithClaims(review.told.view, review.book)) {
        const claims = stories.flatMap(({ story, claims }) =>
          claims.map((claim) => ({ ...claim, story: story.id })),
        );
        for (const { type } of claims) kinds.add(type);
        const { world } = turns[issue.turn - 1];
        expect(
          claims.filter(
            (claim) =>
              !BORNE_OUT[claim.type](claim, log.get(claim.event), world, [...log.values()]),
          ),
        ).toEqual([]);
      }
    }
    expect([...kinds].sort()).toEqual(Object.keys(BORNE_OUT).sort());
  }, 120_000);

  it('tell every turning point, in clean words that do not come back', () => {
    for (const { review, edition } of runs.map((run) => run())) {
      expect(untold(review.told)).toEqual([]);
      expect(blemishes(edition)).toEqual([]);
      expect(repeats(review.told, review.book, edition)).toEqual([]);
    }
  });

  it('average two stories and a hook', () => {
    const { stories, hooks } = averages({ months: runs.flatMap((run) => run().edition.months) });
    expect(stories).toBeGreaterThanOrEqual(2);
    expect(hooks).toBeGreaterThanOrEqual(1);
  });
});

it.each(['It fell at .', 'It was {actor}.', 'They beat the the Guild.', 'There was news of Esk.'])(
  'finds the blemish in "%s"',
  (text) => {
    const articles = [{ headline: ['Esk Falls'], body: [{ type: 'paragraph', children: [text] }] }];
    const edition = { months: [{ articles, letters: [] }], storylines: [], storySoFar: [] };
    expect(blemishes(edition)).toEqual([text]);
  },
);
