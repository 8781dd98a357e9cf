import { describe, expect, it } from 'vitest';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { ownPageOf } from '../../src/lib/edition/own-pages.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { roll, vale } from '../vale.ts';

const [WREN, PIKE] = [{ character: 'Wren' }, { character: 'Pike' }];
const party = (change = () => {}) =>
  vale((it) => {
    const { settings, maud, guild, turns } = it;
    settings.gossip.count = 3;
    settings.party.members.push({ id: 'pike', name: 'Pike' });
    settings.factions.push({
      id: 'choir',
      name: 'The Drowned Choir',
      cover: 'singers in the fog',
      summary: 'They ring under water.',
      secret: true,
      goals: ['flood the dale'],
    });
    maud.secrets = { fire: 'She lit it.' };
    maud.facts = { Born: { value: 'in a ditch', secret: true } };
    guild.assets = [{ name: 'a second ledger', secret: true }];
    guild.attitudes = { abbey: { is: 'hostile', secret: true } };
    turns[1] = {
      ...roll('struggle', 'guild', 'kings'),
      adjust: [{ person: 'tam', status: 'dead', secret: true }],
      news: [{ headline: 'Psst', text: 'Pike alone.', only: 'Pike' }],
    };
    change(it);
  });
const letters = (campaign, audience) =>
  campaign
    .edition(audience)
    .months.flatMap((month) => month.letters)
    .map(({ headline, body }) => `${plainText(headline)}: ${plainProse(body)}`)
    .join('\n');
const prepend = (list, item) => (it) => (it.turns[1][list] = [item, ...(it.turns[1][list] ?? [])]);
const only = ['Wren'];
const plain = party();
const without = { table: plain.everything('table'), pike: plain.everything(PIKE) };
plain.lock();
without.locked = plain.everything('table');

describe.each([
  ['a story', prepend('news', { headline: 'Hush', text: 'Run.', lead: true, only }), 'Hush: Run.'],
  [
    'a hook',
    prepend('news', { headline: 'Hush', text: 'Run.', channel: 'hook', to: 'Wren' }),
    'Hush: Run.',
  ],
  [
    'a story with an address',
    prepend('news', { headline: 'Hush', text: 'Run.', to: 'Wren' }),
    'Hush: Run.',
  ],
  ['a rumor', prepend('rumors', { text: 'Rats talk.', only: 'Wren' }), 'Rats talk.'],
  ['an old rumor', (it) => (it.settings.rumors = [{ text: 'Rats talk.', only }]), 'Rats talk.'],
  ['an entry', prepend('reveal', { entry: 'choir', announce: true, only }), 'flood the dale'],
  ['a secret', prepend('reveal', { entry: 'maud/fire', only }), 'Maud Ketch: She lit it.'],
  ['a fact', prepend('reveal', { entry: 'maud/Born', only }), 'Born: in a ditch'],
  ['an item', prepend('reveal', { entry: 'guild/a second ledger', only }), 'Assets: a second'],
  ['a tie', prepend('reveal', { entry: 'guild/abbey', only }), 'Hostile to: The Grey Abbey'],
  ['a change', prepend('reveal', { entry: 'tam/status', only }), 'Tam Reed: Dead'],
])('%s for one member', (_, change, words) => {
  const campaign = party(change);

  it('reaches them, the letters and the GM', () => {
    for (const audience of [WREN, 'players', 'gm'])
      expect(letters(campaign, audience)).toContain(words);
  });

  it("changes not a byte of the table's edition or of another member's", () => {
    expect(campaign.everything('table')).toBe(without.table);
    expect(campaign.everything(PIKE)).toBe(without.pike);
  });

  it('stays theirs alone through a lock', () => {
    campaign.lock();
    expect(letters(campaign, WREN)).toContain(words);
    expect(campaign.everything('table')).toBe(without.locked);
    expect(campaign.messages()).toEqual([]);
  });
});

describe('after a lock', () => {
  const locked = (story) => {
    const campaign = party(prepend('news', { headline: 'Hush', text: 'Run.', ...story }));
    campaign.lock();
    return campaign.reread();
  };

  it.each([{ only }, { channel: 'hook', to: 'Wren' }])(
    '%j takes a story out of the paper',
    (keys) => {
      const campaign = locked({}).change(({ turns }) => Object.assign(turns[1].news[0], keys));
      expect(campaign.everything('table')).not.toContain('Hush');
      expect(letters(campaign, WREN)).toBe('Hush: Run.');
    },
  );

  it('a letter outlasts its deletion', () => {
    const campaign = locked({ only }).change(({ turns }) => turns[1].news.shift());
    expect(letters(campaign, WREN)).toBe('Hush: Run.');
    expect(campaign.everything('table')).not.toContain('Hush');
  });

  it('taking "only" off does nothing, and the GM is told', () => {
    const campaign = locked({ only }).change(({ turns }) => delete turns[1].news[0].only);
    expect(letters(campaign, WREN)).toBe('Hush: Run.');
    expect(campaign.messages().join()).toContain(
      'giving this item to the whole table does nothing',
    );
  });

  it('a hook that the paper printed with its address stays there', () => {
    const campaign = party(prepend('news', { headline: 'Hush', channel: 'hook', to: 'tam' }));
    campaign.lock();
    campaign.reread().change(({ settings }) => settings.party.members.push(settings.people.pop()));
    expect(campaign.news(1, 'table')).toContain('Hush');
    expect(letters(campaign, 'players')).not.toContain('Hush');
  });
});

describe('a secret name', () => {
  const told = (readers) =>
    party(({ turns }) => {
      turns[1].reveal = [{ entry: 'choir', only }];
      turns[1].rumors = [{ text: '[[choir]] sing.', only: ['Wren', 'Pike'] }];
      turns[1].news.push({ headline: 'The Drowned Choir Rises', only: readers });
    });

  it('is given only to the member who has learned it', () => {
    expect(letters(told(only), WREN)).toContain('The Drowned Choir sing.');
    expect(letters(told(only), PIKE)).toContain('Singers in the fog sing.');
  });

  it("stops the output when it is spelled out in another's story", () => {
    expect(() => told(['Wren', 'Pike']).edition()).toThrow(/can read "The Drowned Choir"/);
  });
});

it.each([
  [prepend('rumors', { text: 'Hush', only: 'Maud Ketch' }), /is not a party member/],
  [prepend('rumors', { text: 'Hush', only: 'Wern' }), /no person called "Wern"/],
  [prepend('rumors', { text: 'Hush', only: [] }), /needs a party member/],
  [prepend('recaps', { text: 'Hush', only }), /Only a story, a rumor or a reveal/],
  [prepend('news', { from: 'guild', only }), /needs its "text"/],
  [prepend('news', { text: 'Hush' }), /needs a "headline"/],
])('a mistake puts nothing out (%#)', (change, message) => {
  expect(() => party(change).edition()).toThrow(message);
});

it("a member's page has their own favor, covert or not, and no other's", () => {
  const campaign = party(({ settings, turns }) => {
    settings.rules = ['moves', 'intrigue', 'reputation'];
    turns[1].moves = {
      members: [
        { member: 'wren', faction: 'guild', rank: 'boss' },
        { member: 'wren', faction: 'choir' },
        { member: 'pike', faction: 'kings' },
      ],
    };
  });
  const { standing } = ownPageOf(reviewCampaign(campaign.files).told, 'wren');
  expect(standing.map(({ title, rows }) => [title, rows.map(({ label }) => label[0])])).toEqual([
    ['Favor', ['Singers in the fog, Underling', 'The Wool Guild, Boss']],
    ['Standing with the Party', ['The Grey Abbey', 'The Hill Kings', 'The Wool Guild']],
  ]);
});
