import { stringify } from 'yaml';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';

/** A campaign as a busy GM writes one: loose goals, a dragon, and gaps. */
export const MARCHES = {
  title: 'The Marches',
  turns: 12,
  party: { name: 'The Outriders', members: ['Wren Tallow', 'Osk'] },
  factions: [
    {
      name: 'The Margravate of Esk',
      kind: 'duchy',
      leader: 'Duchess Irme Halden',
      seat: 'Eskhold',
      holds: ['Eskhold', 'Tollen Bridge', 'Harrow Mill'],
      goals: ['destroy the Reed Kings', 'Control of the salt trade'],
      assets: ['the border levy', 'a full treasury'],
      attitudes: { 'The Reed Kings': 'hostile', 'Salters Guild': 'friendly' },
    },
    {
      name: 'The Reed Kings',
      kind: 'outlaws',
      leader: 'Osric Vane',
      seat: 'Withy Holt',
      holds: ['Withy Holt', 'Eel Ford'],
      goals: ['take Tollen Bridge', 'seize the throne'],
      assets: ['a fleet of punts'],
      attitudes: { 'The Margravate of Esk': 'hostile' },
    },
    {
      name: 'Salters Guild',
      leader: 'Maud Orrery',
      seat: 'Brinehold',
      holds: ['Brinehold'],
      goals: ['win over the Margravate of Esk', 'Draining the marsh'],
      wants: ['hired spears'],
      attitudes: { 'Skarn the Old': 'hostile' },
    },
    { name: 'Skarn the Old', kind: 'dragon', holds: ['The Crag'], goals: ['take Brinehold'] },
    { name: 'Millford' },
  ],
  places: [
    { name: 'Eskhold', kind: 'city', features: ['the citadel'] },
    { name: 'Tollen Bridge', features: ['the toll house', 'the weir'] },
    ...['Harrow Mill', 'Withy Holt', 'Eel Ford', 'Brinehold', 'The Crag'],
  ],
  people: [
    { name: 'Duchess Irme Halden', role: 'Duchess', pronouns: 'she' },
    { name: 'Osric Vane', pronouns: 'he' },
    'Maud Orrery',
    { name: 'Sir Piers Cobb', role: 'castellan', faction: 'The Margravate of Esk' },
  ],
};

/** Its files, with some settings changed. Other files are given as text or as data. */
export function marches(settings = {}, others = {}) {
  const files = Object.entries({ 'campaign.yaml': { ...MARCHES, ...settings }, ...others });
  return new MemoryFiles(
    Object.fromEntries(
      files.map(([name, data]) => [name, typeof data === 'string' ? data : stringify(data)]),
    ),
  );
}

/** Each issue's articles and letters, with their words as plain text. */
export function issuesOf(files, audience = 'players') {
  return composeEdition(files, { audience }).edition.months.map(({ articles, letters }) =>
    [...articles, ...letters].map((article) => ({
      ...article,
      headline: plainText(article.headline),
      text: plainProse(article.body),
    })),
  );
}

/** Nothing happens but what the turn files order. */
export const STAGED = { rules: ['intrigue'], options: { clocks: false }, gossip: 0, turns: 1 };

export const roll = (kind, faction, against, rest = {}) => ({
  kind,
  faction,
  against,
  outcome: 'won',
  date: 9,
  ...rest,
});
export const rolls = (...given) => ({ intrigue: { skip: true, rolls: given } });
