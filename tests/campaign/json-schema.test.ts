import { expect, test } from 'vitest';
import { z } from 'zod';
import { jsonSchemas } from '../../src/lib/campaign/json-schema.ts';
import { parseYamlFile } from '../../src/lib/campaign/yaml.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { CALENDAR } from './loading.ts';

const schemas = jsonSchemas(SYSTEMS);
const accepts = (file, text) =>
  z.fromJSONSchema(schemas[file]).safeParse(parseYamlFile(file, text).data).success;

test.each([
  [
    'campaign.json',
    `title: 1984\ntoday: 3 Sow\nrules: intrigue\n${CALENDAR}rumors: [a, {text: b, truth: false}]\nparty: [Wren]`,
    true,
  ],
  ['campaign.json', 'turns: 3', false],
  ['campaign.json', 'title: T\ngenre: western', false],
  [
    'faction.json',
    'seat: {name: A, secret: yes}\ngoals: [a]\nattitudes: {B: hostile}\nintrigue: {power: 2}',
    true,
  ],
  ['faction.json', '- {name: A, intrigue: {power: 0}}', false],
  ['place.json', '- {name: A, at: [1, 2], facts: {Age: 3}}', true],
  ['person.json', 'secert: true', false],
  ['lore.json', '# nothing yet', true],
  [
    'turn.json',
    'deeds: [{for: A, date: 12 Sow}]\nreroll: 1\nreveal: A/b\nrewrite: {1-a: Words}',
    true,
  ],
  ['turn.json', 'asks: [{of: A, for: b, scale: 6}]', false],
])('%s on %j: %s', (file, text, valid) => {
  expect(accepts(file, text)).toBe(valid);
});

test('every key at the top of a file is explained', () => {
  const objectIn = (schema) =>
    schema.properties ? schema : schema.anyOf?.map(objectIn).find(Boolean);
  for (const schema of Object.values(schemas)) {
    const keys = Object.entries(objectIn(schema).properties);
    expect(keys.filter(([, { description }]) => !description)).toEqual([]);
  }
});
