import { expect, it } from 'vitest';
import { forecastOf } from '../../src/lib/chronicle/forecast.ts';
import { openCampaign } from '../../src/lib/edition/open.ts';
import { vale } from '../vale.ts';

const { chronicle } = openCampaign(
  vale(({ settings, guild, kings, abbey }) => {
    settings.options = { births: false };
    Object.assign(guild, { intrigue: { presence: 9, power: 9 }, attitudes: { kings: 'hostile' } });
    Object.assign(kings, { protected: true, attitudes: { guild: 'hostile' } });
    abbey.intrigue = { presence: 1, power: 1 };
  }).folder,
);
const forecast = forecastOf(chronicle, { turns: 6, runs: 200 });
const odds = Object.fromEntries(forecast.factions.map((faction) => [faction.id, faction]));

it('favors the strong, dooms the weak and spares the protected', () => {
  expect(forecast.factions[0].id).toBe('guild');
  expect(odds.guild.lead).toBeGreaterThan(0.95);
  expect(odds.abbey.fall).toBeGreaterThan(0.5);
  expect(odds.kings.fall).toBe(0);
});

it('starts from the present strength, and shares the lead out whole', () => {
  expect(odds.guild.strength).toHaveLength(7);
  expect(odds.guild.strength[0]).toBe(3);
  expect(odds.guild.lead + odds.kings.lead + odds.abbey.lead).toBeCloseTo(1, 2);
});

it('names the standing feud first, and gives the same odds each time', () => {
  expect(forecast.feuds[0]).toMatchObject({ factions: ['guild', 'kings'], chance: 1 });
  expect(forecastOf(chronicle, { turns: 6, runs: 200 })).toEqual(forecast);
});
