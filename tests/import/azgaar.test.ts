import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/lib/art/atlas/layout.ts';
import { plainText } from '../../src/lib/campaign/prose.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { importMap } from '../../src/lib/import/azgaar/index.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { newFolder, outcome, snapshot } from './importing.ts';

const burg = (i, name, x, state, more = {}) => ({
  i,
  name,
  x,
  y: 50,
  state,
  population: 3,
  ...more,
});
const war = (name, start, end) => ({ name, start, end });
/** Sea in the west, then Arl up to x = 120, then Bree. */
const cells = [10, 50, 110, 130, 190].flatMap((x) =>
  [25, 75].map((y) => ({ p: [x, y], h: x < 20 ? 5 : 30, state: x < 20 ? 0 : x < 120 ? 1 : 2 })),
);

function exported(pack = {}) {
  return {
    info: { mapName: 'Ennor', seed: '7', width: 200, height: 100 },
    settings: { populationRate: '1000', options: { year: 300 } },
    pack: {
      cells,
      states: [
        {
          i: 0,
          name: 'Neutrals',
          diplomacy: [['Arl-Breean War', 'Arl declared a war on its rival Bree']],
        },
        {
          i: 1,
          name: 'Arl',
          formName: 'Duchy',
          color: '#66c2a5',
          capital: 1,
          diplomacy: ['x', 'x', 'Enemy', 'Ally', 'Suzerain'],
          campaigns: [war('Breean War', 298, 300), war('Salt War', 10, 12)],
        },
        {
          i: 2,
          name: 'Bree',
          capital: 2,
          diplomacy: ['x', 'Enemy', 'x', 'x', 'Suspicion'],
          campaigns: [war('Arlish War', 298, 300)],
        },
        { i: 3, name: 'Gone', removed: true },
        { i: 4, name: 'Dun', capital: 5, diplomacy: ['x', 'Vassal', 'Suspicion', 'x', 'x'] },
      ],
      burgs: [
        {},
        burg(1, 'Arl', 40, 1),
        burg(2, 'Ford', 190, 2),
        burg(3, 'Ford', 130, 2),
        burg(4, 'Ash', 60, 1, { removed: true }),
        burg(5, 'Dunmere', 195, 4, { y: 95 }),
      ],
      ...pack,
    },
    notes: [{ id: 'burg1', legend: '<p>ZZ cult</p>' }],
  };
}

function fromMap(data, into = newFolder()) {
  const text = typeof data === 'string' ? data : JSON.stringify(data);
  return outcome(into, importMap(join(campaignFolder({ 'm.json': text }), 'm.json'), { into }));
}

test('states and burgs come with their ties, less placeholders and what was removed', () => {
  const { names, entry, campaign, problems, seen, into } = fromMap(exported());
  expect(problems.filter(({ severity }) => severity !== 'notice')).toEqual([]);
  expect(names('factions')).toEqual(['Arl', 'Bree', 'Dun']);
  expect(names('places')).toEqual(['Arl', 'Dunmere', 'Ford', 'Ford']);
  expect(entry('factions', 'arl')).toMatchObject({
    seat: { id: 'arl' },
    parent: null,
    color: '#66c2a5',
    attitudes: [
      { id: 'bree', is: 'hostile' },
      { id: 'dun', is: 'friendly' },
    ],
    goals: [{ name: 'take Ford', kind: 'take', target: 'places/ford-2' }],
  });
  expect(entry('factions', 'dun').parent.id).toBe('arl');
  expect(entry('factions', 'bree').holds.map(({ id }) => id)).toEqual(['ford', 'ford-2']);
  expect(entry('places', 'ford-2').at).toEqual([65, 50]);
  expect(
    campaign.history.map(({ date, text }) => [
      campaign.calendar.dateOf(date).year,
      plainText(text),
    ]),
  ).toEqual([
    [10, 'Arl entered the Salt War, which lasted until 12.'],
    [298, 'The Arl-Breean War began. Arl declared a war on its rival Bree.'],
  ]);
  expect(campaign.calendar.shape.start.year).toBe(300);
  expect(seen()).not.toContain('ZZ');
  const before = snapshot(into);
  fromMap(exported(), into);
  expect(snapshot(into)).toEqual(before);
});

test("the map has the export's coast, and its land goes with a place on its own side of the border", () => {
  const { edition } = composeEdition(fromMap(exported()).into);
  const { ground } = layoutOf(edition, 480);
  const at = (x) =>
    ground.find(({ center }) => Math.hypot(center[0] - x * 4.8, center[1] - 240) < 8);
  expect([20, 36].map((x) => at(x).land)).toEqual([false, true]);
  expect([112, 126, 180].map((x) => at(x).owner.ref)).toEqual([
    'places/arl',
    'places/ford-2',
    'places/ford',
  ]);
});

test('a minimal export gives positions, and no terrain', () => {
  const { campaign, account } = fromMap({ ...exported({ cells: undefined }), notes: undefined });
  expect(campaign.settings.terrain).toBeNull();
  expect(campaign.places[0].at).toEqual([20, 50]);
  expect(account).toContain('only a full export');
});

test.each([
  ['{"pack": {', /not a whole JSON/],
  [{ type: 'FeatureCollection' }, /not a full or minimal export/],
  [exported({ burgs: [{ i: 1, name: 'Lost' }] }), /"pack.burgs"/],
])('a file that is no whole export is refused', (data, cause) => {
  expect(() => fromMap(data)).toThrow(cause);
});
