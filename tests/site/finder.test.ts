import { expect, test } from 'vitest';
import { subjectsOf } from '../../src/lib/site/news.ts';
import { Finder } from '../../src/scripts/finder.ts';
import { vale } from '../vale.ts';

const finder = new Finder();
await finder.add([
  { title: 'Words', text: "Le duc d’Orvanne garde l’abbaye et le pont d'Yssel." },
  { title: 'Names', text: 'Łęczyca, Søren, Großmarkt, Hafen\u00admeister, Æsir, 北の龍門へ.' },
  { title: 'Ann Tolliver', names: 'Ann Tolliver', text: 'Takes the toll.' },
  { title: 'News', text: 'Tolliver, Tolliver and Tolliver went to the bridge to talk.' },
]);
const titles = (query) => finder.find(query).hits.map(({ record }) => record.title);

test.each([
  ...['abbaye', 'Orvanne', 'yssel', "l'abbaye", 'duc abb'].map((query) => [query, ['Words']]),
  ...['Soren', 'Søren', 'Grossmarkt', 'leczyca', 'Hafenmeister', 'aesir', '龍門'].map((query) => [
    query,
    ['Names'],
  ]),
  ['tolliver', ['Ann Tolliver', 'News']],
  ['bridges', ['News']],
  ['duc bridge', []],
  ['?!', []],
])('%s finds %j', (query, found) => {
  expect(titles(query)).toEqual(found);
  expect(finder.find(query).meant).toBe(null);
});

test('a slip is answered with the word that was meant, as the campaign spells it', () => {
  expect(finder.find('Toliver').meant).toBe('Tolliver');
  expect(titles('Toliver')).toEqual(['Ann Tolliver', 'News']);
  expect(finder.find('ann toliver').meant).toBe('ann Tolliver');
  expect(finder.find('Sorren').meant).toBe('Søren');
});

test.each([
  ["The wool guild's scales are false.", ['factions/guild']],
  ['Nobody trusts the Hand in Crag Fort.', ['factions/kings', 'places/fort']],
  ['A hand was found in the wool.', []],
])('the rumor "%s" is filed under %j', (text, subjects) => {
  const edition = vale(({ settings, kings }) => {
    kings.aliases = ['the Hand'];
    settings.rumors = [text];
  }).edition();
  expect(subjectsOf(edition, edition.rumors[0])).toEqual(subjects);
});
