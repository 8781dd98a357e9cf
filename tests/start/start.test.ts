import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { GENRES } from '../../src/lib/campaign/types.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { startCampaign } from '../../src/lib/start/start.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { campaignFolder } from '../campaign-folder.ts';

const USUAL = { title: 'T', genre: 'fantasy', rules: ['agendas', 'intrigue'], begun: false };
function started(beginning, files) {
  const folder = campaignFolder(files);
  startCampaign(folder, { ...USUAL, ...beginning });
  return { folder, read: (file) => readFileSync(join(folder, file), 'utf8') };
}

it.each(GENRES)('a new %s campaign has no problem, and neither has any example in it', (genre) => {
  const { folder, read } = started({ genre, rules: SYSTEMS.map(({ id }) => id) });
  expect(composeEdition(folder).problems).toEqual([]);
  const uncommented = (file) => read(file).replace(/^# (?=[a-z]+:| )/gm, '');
  writeFileSync(join(folder, 'turns/1.yaml'), uncommented('turns/1.yaml'));
  writeFileSync(join(folder, 'campaign.yaml'), read('campaign.yaml').replace(/seed-\w+/, 'fixed'));
  const { edition, problems } = composeEdition(folder, { audience: 'gm' });
  expect(problems).toEqual([]);
  const systems = new Set(edition.months[0].report.events.map(({ system }) => system));
  expect(SYSTEMS.filter(({ id }) => !systems.has(id))).toEqual([]);
});

it("the settings' examples work too", () => {
  const { folder, read } = started();
  writeFileSync(
    join(folder, 'campaign.yaml'),
    read('campaign.yaml').replace(/^# (?=[a-z]+:| )/gm, ''),
  );
  expect(composeEdition(folder).edition.months[0].name).toBe('March 412');
});

it.each(['No', '1984', 'A: "b" #c', '$& __SEED__', ' x'])('the title %j stays text', (title) => {
  expect(composeEdition(started({ title }).folder).edition.title).toBe(title.trim());
});

it('a campaign that has begun gets no invented past', () => {
  expect(composeEdition(started({ begun: true }).folder).edition.months).toEqual([]);
});

it('each gets a fresh seed, and files that point to their schemas', () => {
  const [one, two] = [started(), started()];
  expect(one.read('campaign.yaml')).not.toBe(two.read('campaign.yaml'));
  for (const file of ['campaign.yaml', 'turns/1.yaml', 'people/people.yaml']) {
    const schema = join(file, '..', /\$schema=(.*)/.exec(one.read(file))[1]);
    expect(JSON.parse(one.read(schema))).toHaveProperty('$schema');
  }
});

it('never overwrites', () => {
  const { folder, read } = started({}, { '.gitignore': 'mine', 'people/people.yaml': 'name: Ada' });
  expect(read('.gitignore')).toMatch(/^mine\n\/dist\/\n/);
  expect(composeEdition(folder).edition.people[0].name).toBe('Ada');
  expect(() => startCampaign(folder, USUAL)).toThrow('a campaign here already');
});

it.each(GENRES)('the %s villain shows through its omens, and its plan stays secret', (genre) => {
  const { folder, read } = started({ genre });
  writeFileSync(join(folder, 'campaign.yaml'), read('campaign.yaml').replace(/seed-\w+/, 'fixed'));
  const [plan] = parse(read('factions/factions.yaml')).at(-1).goals;
  const shown = JSON.stringify(composeEdition(folder).edition);
  expect(shown).toContain(plan.steps[0].omen.slice(-24));
  for (const { name } of [plan, ...plan.steps]) expect(shown).not.toContain(name);
});
