import { describe, expect, test } from 'vitest';
import { positionsOf } from '../../src/lib/art/atlas/positions.ts';
import { mapPlaceOf } from '../../src/lib/art/atlas/geography.ts';
import { layoutOf } from '../../src/lib/art/atlas/layout.ts';
import { difference } from '../../src/lib/art/colors.ts';
import { toSvg } from '../../src/lib/art/drawing.ts';
import { distance } from '../../src/lib/art/geometry.ts';
import { LOOKS } from '../../src/lib/art/looks.ts';
import { mapOf } from '../../src/lib/art/map.ts';
import { edition, faction, GENRES, named, place, when, world } from './fixture.ts';
import { faultsIn } from './legibility.ts';

const palette = LOOKS.fantasy.colors.light;
const [guild, kings] = [faction('guild'), faction('kings', { color: '#112233' })];
const bridge = place('bridge', {
  at: [50, 25],
  tenures: [
    { holder: named(guild), since: null },
    { holder: named(kings), since: when(3) },
  ],
});
const small = edition({
  base: '/game/',
  factions: [guild, kings],
  places: [bridge, place('nave', { knownFrom: 5 })],
});

describe.each(GENRES)('a %s map of 30 factions and 200 places', (genre) => {
  const map = mapOf(world(genre, 30, 200), { palette });

  test('names nearly every place, and no names collide', () => {
    expect(map.labels.length).toBeGreaterThanOrEqual(190);
    expect(faultsIn(map, genre)).toEqual([]);
  });

  test('links every place and gives each holder a pin of its own', () => {
    expect(map.shapes.match(/<a /g)).toHaveLength(200);
    expect(new Set(map.legend.map(({ mark }) => mark.shapes)).size).toBe(31);
  });
});

test.each(GENRES)('a %s map that is printed small keeps its names readable and apart', (genre) => {
  const fit = { width: 500, height: 170, type: 6 };
  const map = mapOf(world(genre, 8, 24), { palette, fit });
  const smallest = Math.min(...map.labels.map(({ size }) => size));
  expect((smallest * fit.height) / map.height).toBeGreaterThanOrEqual(6);
  expect(map.labels.length).toBeGreaterThanOrEqual(20);
  expect(faultsIn(map, genre)).toEqual([]);
});

test('a lake is water, and what lies in it is an island', () => {
  const landAround = (kind) => {
    const mere = place('mere', { kind, at: [50, 50] });
    const eyot = place('eyot', { at: [50, 50], in: named(mere) });
    const { ground } = layoutOf(edition({ places: [mere, eyot] }), 640);
    const ring = (from, to) =>
      ground.filter(
        ({ center }) => distance(center, [480, 320]) >= from && distance(center, [480, 320]) < to,
      );
    return [ring(0, 20), ring(50, 80)].map((cells) => [...new Set(cells.map(({ land }) => land))]);
  };
  expect(landAround('region')).toEqual([[true], [true]]);
  expect(landAround('salt lake')).toEqual([[true], [false]]);
});

describe.each(['fantasy', 'gothic', 'modern'])('the ground of a %s map', (genre) => {
  const groundOf = (...places) => layoutOf(edition({ genre, places }), 640).ground;
  const at = (ground, point) =>
    ground.reduce((a, b) => (distance(a.center, point) < distance(b.center, point) ? a : b));

  test('is plain land where no kind says otherwise', () => {
    const kinds = [
      'town',
      'mine',
      'lake town',
      'inn by the sea',
      'port',
      'passage',
      'downtown',
      null,
    ];
    const ground = groundOf(...kinds.map((kind, i) => place(`p${i}`, { kind })));
    expect(ground.filter(({ land, country }) => !land || country)).toEqual([]);
  });

  test('has a lake with land all round it, and a sea that runs off the map', () => {
    const edges = (kind) => {
      const ground = groundOf(place('a', { kind, at: [30, 50] }), place('b', { at: [36, 50] }));
      return [
        [5, 320],
        [270, 320],
        [350, 320],
        [955, 320],
      ].map((point) => at(ground, point).land);
    };
    expect(edges('crater lake')).toEqual([true, false, true, true]);
    expect(edges('Sea of storms')).toEqual([false, false, true, true]);
  });

  test('has woods as far as the places in a forest, and mountains round a pass', () => {
    const wood = place('wood', { kind: 'Wald', at: [10, 50] });
    const hut = place('hut', { at: [50, 50], in: named(wood) });
    const ground = groundOf(wood, hut, place('gap', { kind: 'mountain pass', at: [90, 10] }));
    const countries = [
      [300, 320],
      [864, 64],
      [864, 600],
    ].map((point) => at(ground, point).country);
    expect(countries).toEqual(['forest', 'mountains', null]);
  });
});

test('a few holders get colors that are far apart', () => {
  const colors = mapOf(world('gothic', 6, 14), { palette })
    .legend.filter(({ ref }) => ref)
    .map(({ color }) => color);
  const gaps = colors.flatMap((a, i) => colors.slice(0, i).map((b) => difference(a, b)));
  expect(colors).toHaveLength(6);
  expect(Math.min(...gaps)).toBeGreaterThan(0.3);
});

test('the slider has each tenure, and opens on today', () => {
  const { shapes, legend, turns, labels } = mapOf(small, { palette, slider: true });
  expect(shapes).toContain(
    'href="/game/gazetteer/bridge/" aria-label="bridge, held by guild" data-from="0" data-until="2" display="none">',
  );
  expect(shapes).toContain('aria-label="bridge, held by kings" data-from="3" data-until="6">');
  expect(labels.find(({ text }) => text === 'nave')?.attributes).toMatchObject({ 'data-from': 5 });
  expect(legend.map((row) => [row.name, row.turns])).toEqual([
    ['guild', [0, 1, 2]],
    ['kings', [3, 4, 5, 6]],
    ['Unclaimed', [5, 6]],
  ]);
  expect(legend[1].color).toBe('#112233');
  expect(turns.slice(0, 2)).toEqual([
    { turn: 0, name: 'Start' },
    { turn: 1, name: 'Thaw 412' },
  ]);
});

test("an earlier month's map has no later place or holder", () => {
  const svg = toSvg(mapOf(small, { palette, turn: 2 }), small);
  expect(svg).toContain('held by guild');
  expect(svg).not.toMatch(/nave|kings/);
});

test("the GM's image gets pins only where the GM put them", () => {
  const map = mapOf(small, { palette, image: { href: '/map.webp', aspect: 2 } });
  expect(map.height).toBe(480);
  expect(map.shapes).toContain('<image href="/map.webp" x="0" y="0" width="960" height="480"/>');
  expect(map.labels.map(({ text }) => text)).toEqual(['bridge']);
  expect(positionsOf(small.places.map(mapPlaceOf), 480).get('places/bridge')).toEqual([480, 120]);
});

test('a place lies nearer its own region than the others, on the whole', () => {
  const { places } = world('fantasy', 30, 200);
  const positions = positionsOf(places.map(mapPlaceOf), 880);
  const regions = places.filter(({ kind }) => kind === 'region');
  const towns = places.filter((town) => town.in);
  const atHome = towns.filter((town) => {
    const away = ({ ref }) => distance(positions.get(ref), positions.get(town.ref));
    return regions.toSorted((a, b) => away(a) - away(b))[0].ref === town.in.ref;
  });
  expect(atHome.length / towns.length).toBeGreaterThan(0.8);
});

test('a newly found place leaves the others where they were', () => {
  const places = Array.from({ length: 12 }, (_, i) => place(`town-${i}`));
  const after = positionsOf([place('abbey', { knownFrom: 4 }), ...places].map(mapPlaceOf), 640);
  for (const [ref, point] of positionsOf(places.map(mapPlaceOf), 640))
    expect(after.get(ref)).toEqual(point);
});

test("a place's own map names it and stays small among 700 places", () => {
  const large = world('fantasy', 50, 700);
  for (const { ref, name } of large.places.filter((_, i) => i % 20 === 0)) {
    const map = mapOf(large, { palette, focus: ref });
    expect(map.labels[0].text).toBe(name);
    expect(toSvg(map, large).length).toBeLessThan(50_000);
  }
});

test.each([
  [[]],
  [[place('<b>&', { at: [0, 100] })]],
  [[place('a', { at: [5, 5] }), place('b', { at: [5, 5] })]],
])('odd places draw soundly: %#', (places) => {
  const draw = () =>
    toSvg(mapOf(edition({ places, today: null }), { palette, slider: true }), small);
  expect(draw()).not.toMatch(/NaN|Infinity|undefined|<b>/);
  expect(draw()).toBe(draw());
});

test('an inn stands close to its town, and within its lands', () => {
  const town = place('town', { at: [50, 50], tenures: [{ holder: named(guild), since: null }] });
  const inn = place('inn', { in: named(town) });
  const { sites, ground } = layoutOf(edition({ factions: [guild], places: [inn, town] }), 640);
  expect(distance(sites[0].point, sites[1].point)).toBeLessThan(40);
  expect(new Set(ground.map(({ owner }) => owner))).toEqual(new Set([null, mapPlaceOf(town)]));
});

test('a city has water only where a place is of such a kind', () => {
  const flooded = (kind) => {
    const city = edition({ genre: 'modern', places: [place('a', { kind, at: [50, 50] })] });
    return layoutOf(city, 640).ground.some(({ land }) => !land);
  };
  expect(['docks', 'bay'].map(flooded)).toEqual([false, true]);
});
