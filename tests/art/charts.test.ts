import { describe, expect, test } from 'vitest';
import { forecastChart } from '../../src/lib/art/forecast.ts';
import { fortunesChart } from '../../src/lib/art/fortunes.ts';
import { LOOKS } from '../../src/lib/art/looks.ts';
import { relationsGraph } from '../../src/lib/art/relations.ts';
import { edition, faction, GENRES, world } from './fixture.ts';
import { faultsIn } from './legibility.ts';

const palette = LOOKS.fantasy.colors.light;
const options = { width: 320, height: 150, palette };
const texts = ({ labels }) => labels.map(({ text }) => text);

describe.each(GENRES)('in %s', (genre) => {
  test.each([1, 2, 7, 60])('level lines over %i months are named without collisions', (count) => {
    const labels = Array.from({ length: count }, (_, i) => `Month ${i}`);
    const lines = ['Force', 'Cunning', 'Wealth'].map((label) => ({
      label,
      values: labels.map(() => 0),
    }));
    const chart = fortunesChart({ numbered: true, labels, lines }, options);
    expect(faultsIn(chart, genre)).toEqual([]);
    expect(texts(chart)).toEqual(
      expect.arrayContaining(['Force', 'Cunning', 'Wealth', labels.at(-1)]),
    );
    expect(chart.shapes).not.toContain('NaN');
  });

  test('a forecast grows to name 50 factions', () => {
    const campaign = world(genre, 50, 0);
    const factions = campaign.factions.map(({ name }, i) => ({ name, strength: [1, 1, i / 25] }));
    const chart = forecastChart(campaign, { turns: 2, factions }, { ...options, width: 560 });
    expect(faultsIn(chart, genre)).toEqual([]);
    expect(texts(chart)).toEqual(expect.arrayContaining(factions.map(({ name }) => name)));
  });

  test.each([0, 1, 2, 5, 13, 30, 50])('a graph of %i factions is legible', (count) => {
    const graph = relationsGraph(world(genre, count, 0), { palette });
    expect(faultsIn(graph, genre)).toEqual([]);
    expect(graph.shapes.split('<a ')).toHaveLength(count + 1);
    expect(graph.shapes).not.toContain('NaN');
  });
});

test('a chart without numbers shows none', () => {
  const lines = [{ label: 'Strength', values: [null, 1.25, 0.5] }];
  const chart = fortunesChart(
    { numbered: false, labels: ['Start', 'Thaw', 'Sow'], lines },
    options,
  );
  expect([chart.title, ...texts(chart)].join()).not.toMatch(/\d/);
});

test('the graph draws each side of an uneven pair, and leaves out the fallen', () => {
  const factions = [
    faction('a', {
      relations: [{ faction: 'factions/b', attitude: 'hostile', returned: 'friendly' }],
    }),
    faction('b', {
      relations: [{ faction: 'factions/a', attitude: 'friendly', returned: 'hostile' }],
    }),
    faction('fallen'),
  ];
  const standings = [{ faction: 'factions/a' }, { faction: 'factions/b' }];
  const { shapes } = relationsGraph(edition({ factions, standings }), { palette });
  expect(shapes).toContain('a is hostile to b');
  expect(shapes).toContain('b is friendly to a');
  expect(shapes).not.toContain('fallen');
});
