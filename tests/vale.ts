import { parse, stringify } from 'yaml';
import { composeEdition } from '../src/lib/edition/compose.ts';
import { plainProse, plainText } from '../src/lib/edition/index.ts';
import { lockTurns } from '../src/lib/history/lock.ts';
import { reviewCampaign } from '../src/lib/edition/review.ts';
import { DiskFiles, MemoryFiles } from '../src/lib/files/index.ts';
import { campaignFolder } from './campaign-folder.ts';

const world = () => ({
  title: 'The Vale',
  turns: 2,
  rules: ['intrigue'],
  stats: 'numbers',
  gossip: { count: 0 },
  calendar: { start: { year: 400, month: 'January' } },
  party: { name: 'The Rovers', members: [{ id: 'wren', name: 'Wren' }] },
  factions: [
    { id: 'guild', name: 'The Wool Guild', leader: 'maud', seat: 'town', holds: ['town', 'mill'] },
    { id: 'kings', name: 'The Hill Kings', seat: 'fort', holds: ['fort'] },
    { id: 'abbey', name: 'The Grey Abbey' },
  ],
  places: [
    { id: 'dale', name: 'Ravendale' },
    { id: 'town', name: 'Fuller Town', in: 'dale' },
    { id: 'mill', name: 'Long Mill', in: 'dale' },
    { id: 'fort', name: 'Crag Fort' },
  ],
  people: [
    { id: 'maud', name: 'Maud Ketch' },
    { id: 'tam', name: 'Tam Reed' },
  ],
  lore: [],
});

/** An order that settles the month's one roll. */
export const roll = (kind, faction, against, rest = {}) => ({
  intrigue: { rolls: [{ kind, faction, against, outcome: 'won', ...rest }] },
});
export const NO_ROLL = { intrigue: { skip: true } };

/**
 * A small campaign to edit between runs. `change` gets its settings, its entries by id, and its
 * turn files by number. A turn without a file has no roll. It is in memory until its `folder` is asked for.
 */
export function vale(change = () => {}) {
  const settings = world();
  const turns = {};
  const it = {
    files: new MemoryFiles(),
    get folder() {
      const { changes } = it.files;
      if (changes) (it.files = new DiskFiles(campaignFolder())).save(changes);
      return it.files.root;
    },
    change(how) {
      const entries = ['factions', 'places', 'people', 'lore'].flatMap((kind) => settings[kind]);
      how({ settings, turns, ...Object.fromEntries(entries.map((entry) => [entry.id, entry])) });
      const files = { 'campaign.yaml': stringify(settings) };
      for (let turn = 1; turn <= 6; turn++) {
        files[`turns/${turn}.yaml`] = stringify({ ...NO_ROLL, ...turns[turn] });
      }
      it.files.save(Object.entries(files));
      return it;
    },
    lock: (choice) => lockTurns(reviewCampaign(it.files), choice),
    /** Takes in the ids that a lock has written, which `change` would otherwise delete. */
    reread() {
      Object.assign(settings, parse(it.files.text('campaign.yaml')));
      for (const turn of Object.keys(turns))
        turns[turn] = parse(it.files.text(`turns/${turn}.yaml`));
      return it;
    },
    edition: (audience = 'players') => composeEdition(it.files, { audience }).edition,
    messages: () => composeEdition(it.files).problems.map(({ message }) => message),
    page(id, audience) {
      const { factions, places, people, lore } = it.edition(audience);
      return [...factions, ...places, ...people, ...lore].find((page) => page.id === id);
    },
    news(turn, audience) {
      const { articles } = it.edition(audience).months[turn - 1];
      return articles
        .map((each) => `${plainText(each.headline)}\n${plainProse(each.body)}`)
        .join('\n');
    },
    everything: (audience) => JSON.stringify(it.edition(audience)),
  };
  return it.change(change);
}
