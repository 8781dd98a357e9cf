import { expect, it } from 'vitest';
import { vale } from '../vale.ts';

const campaign = vale(({ settings, turns }) => {
  settings.rules = ['moves', 'intrigue'];
  settings.party.members.push({ id: 'pike', name: 'Pike', aliases: ['Long Tom'] });
  const members = [
    { member: 'wren', faction: 'guild', rank: 'boss' },
    { member: 'pike', faction: 'kings', rank: 'boss' },
  ];
  turns[1] = { moves: { members } };
});
const addressees = (audience) =>
  [
    ...new Set(
      campaign.edition(audience).months.flatMap(({ letters }) => letters.map(({ to }) => to)),
    ),
  ].sort();

it.each([
  ['gm', ['people/pike', 'people/wren']],
  ['players', ['people/pike', 'people/wren']],
  ['table', []],
  [{ character: 'wren' }, ['people/wren']],
  [{ character: 'long tom' }, ['people/pike']],
])('%j gets the letters to %j', (audience, members) => {
  expect(addressees(audience)).toEqual(members);
});

it("a character's edition is the table's, but for the letters", () => {
  const own = campaign.edition({ character: 'Wren' });
  const months = own.months.map((month) => ({ ...month, letters: [] }));
  expect({ ...own, months }).toEqual(campaign.edition('table'));
});

it('only a party member is a character', () => {
  expect(() => campaign.edition({ character: 'Maud Ketch' })).toThrow(/No party member is called/);
});
