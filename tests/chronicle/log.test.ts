import { expect, it } from 'vitest';
import { vale } from '../vale.ts';

const { months } = vale(({ settings, guild, kings, turns }) => {
  Object.assign(settings, {
    turns: 5,
    rules: ['intrigue', 'moves', 'fate', 'agendas', 'reputation'],
  });
  guild.attitudes = { kings: 'hostile' };
  kings.attitudes = { guild: 'hostile' };
  turns[1] = {
    asks: [
      { of: 'abbey', for: 'a mule', scale: 2, using: 'wealth', reaction: 'neutral', dice: [4, 10] },
    ],
    moves: {
      orders: [{ faction: 'kings', move: 'espionage', against: 'guild', date: '9 January' }],
      rest: ['kings'],
    },
    fate: {
      actions: [{ faction: 'guild', action: 'prepare', skill: 'will', dice: [-1, 0, 1, 1] }],
    },
  };
}).edition('gm');
const events = months.flatMap(({ report }) => report.events);
const all = (part) => events.flatMap((event) => event[part]).join('\n');

it('says which moves a faction declares', () => {
  expect(all('summary')).toContain(
    'The Hill Kings declare their moves: Espionage against the Wool Guild (due 9 January 400).',
  );
});

it('shows dice as they lie on the table', () => {
  expect(all('rolls')).toContain('The Wool Guild: the Fate dice show −1, 0, +1 and +1');
  expect(all('rolls')).toContain('For the ask: 2d10 shows 4 and 10');
});

it('tells changes in words, with no key or id', () => {
  expect(all('changes')).toContain('now knows the party');
  expect(all('changes')).not.toMatch(/\w\.\w|true|false|null|undefined|object|born-|\bguild\b/);
});

it('fits names to their sentences', () => {
  expect(all('reasons')).toContain('the Hill Kings');
  expect(all('reasons')).not.toMatch(/[a-z] The |as the Hill Kings (is|has) /);
});
