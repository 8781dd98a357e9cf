import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { edit } from '../cli/hearsay.ts';
import { command, succeeds } from '../cli/in-process.ts';
import { pdfText } from '../read-pdf.ts';

it('a year of play leaves every locked newsletter as it was, but for renames and corrections', async () => {
  const folder = campaignFolder();
  const run = (name, ...flags) => succeeds(name, folder, ...flags);
  const order = (turn, yaml) => appendFileSync(join(folder, `turns/${turn}.yaml`), `\n${yaml}\n`);
  const news = async (...flags) => JSON.parse((await run('news', '--json', ...flags)).out);
  const leadOf = async (turn) =>
    (await news('--gm', '--turn', `${turn}`)).find(({ event }) => event).event;
  const newsletter = async (turn) => {
    await run('print', '--turn', `${turn}`, '--only', 'newsletter');
    return pdfText(readFileSync(join(folder, `handouts/newsletter-${turn}.pdf`)));
  };
  const FACTIONS = 'factions/factions.yaml';

  await run('init', '--title', 'The Crossing', '--begun');
  edit(folder, 'campaign.yaml', /seed-\w+/, 'a-year');
  // Whatever the dice do, the factions that this test gives orders to must stand.
  edit(folder, FACTIONS, /^- name: .*/gm, '$&\n  protected: true');
  // He is made secret at the end, which a public goal that names him would stop.
  edit(folder, FACTIONS, ', capture Corin Ashlar', '');
  let printed = [];
  const shownThrough = (from, to) =>
    (printed = JSON.parse(JSON.stringify(printed).replaceAll(from, to)));

  const months = {
    1: () =>
      order(1, 'deeds: [{for: The Priory, text: The Wayfarers fouund the bucket., major: true}]'),
    2: async () => order(2, `veto: [${await leadOf(2)}]`),
    3: () => order(3, 'reroll: 1\nnews: [{headline: A Wet Fair, text: It rained.}]'),
    4: async () =>
      order(4, `rewrite: {${await leadOf(4)}: {headline: In My Words, text: So it went.}}`),
    5() {
      edit(folder, 'places/places.yaml', 'name: Otter Ford', 'name: Heron Ford');
      shownThrough('Otter Ford', 'Heron Ford');
      edit(folder, FACTIONS, 'name: The Bridge Wardens', 'name: The River Wardens');
      shownThrough('Bridge Wardens', 'River Wardens');
    },
    async 6() {
      writeFiles(folder, { 'factions/drovers.yaml': 'name: The Drovers\nleader: Old Pell\n' });
      edit(folder, FACTIONS, 'build a hospice on the high road', 'dig a second well');
      expect((await run('check')).err).toMatch(
        /Drovers is new, and takes part from turn 6[^]*goals.*from turn 6/,
      );
    },
    7() {
      edit(folder, 'campaign.yaml', 'a-year', 'another-seed');
      edit(folder, 'campaign.yaml', '[agendas, intrigue]', '[moves, intrigue, reputation]');
      order(7, 'asks: [{of: The Priory, for: a mule, scale: 1, dice: [2]}]');
    },
    8() {
      edit(folder, 'turns/1.yaml', 'fouund', 'found');
      shownThrough('fouund', 'found');
      order(
        8,
        'adjust: [{person: Hester Quill, status: dead}]\nreveal: [{entry: The Last Heirs, announce: true}]',
      );
    },
    async 9() {
      edit(folder, FACTIONS, 'seat: Wellhead', 'seat: Wellhead\n  intrigue: {power: 9}');
      expect((await run('check')).err).toContain('changing its starting "power" does nothing');
      edit(folder, FACTIONS, '\n  intrigue: {power: 9}', '');
    },
    10: () => edit(folder, 'campaign.yaml', 'genre: fantasy', 'genre: gothic'),
    async 11() {
      await run('unlock', '--from', '10');
      await run('lock', '--through', '10');
    },
    12: () => edit(folder, 'campaign.yaml', 'genre: gothic', 'genre: fantasy'),
  };

  let second;
  for (const [turn, play] of Object.entries(months)) {
    await run('next');
    await play();
    const text = await newsletter(turn);
    if (turn === '2') second = text;
    const all = await news();
    expect(all.filter((story) => story.turn < Number(turn))).toEqual(printed);
    expect(all.length).toBeGreaterThan(printed.length);
    printed = all;
  }

  // The GM forgets that the last month is out, and changes it.
  order(12, 'reroll: 2');
  expect(await command('next', folder)).toMatchObject({
    status: 1,
    err: expect.stringContaining('--as-printed'),
  });
  await run('lock', '--as-printed');
  expect(await news()).toEqual(printed);
  expect(JSON.stringify(printed)).toMatch(/found the bucket.*In My Words.*Last Heirs/);
  const words = (text) =>
    text
      .replace(/\s+/g, '')
      .replace(/Bridge(?=Wardens)/gi, 'River')
      .replace(/Otter(?=Ford)/gi, 'Heron')
      .toLowerCase();
  expect(words(await newsletter(2))).toBe(words(second));

  edit(folder, 'people/people.yaml', 'name: Corin Ashlar', 'secret: true, name: Corin Ashlar');
  expect(JSON.stringify(printed)).toContain('Corin Ashlar');
  expect(JSON.stringify(await news())).not.toContain('Ashlar');
});
