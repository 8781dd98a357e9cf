import { describe, expect, it } from 'vitest';
import { roll, vale } from '../vale.ts';

const secretly = (adjustment) => ({ adjust: [{ ...adjustment, secret: true }] });
const about = (campaign, turn) =>
  campaign.edition().months[turn - 1].articles.flatMap((each) => each.about);
const played = (first, second, more = () => {}) =>
  vale((entries) => {
    Object.assign(entries.turns, { 1: first, 2: second });
    more(entries);
  });
const MILL = { faction: 'abbey', gains: ['mill'] };

describe('after a secret adjustment, an open event', () => {
  it('does not tell of the loss of a place, and nor does its page', () => {
    const campaign = played(secretly(MILL), roll('usurp', 'kings', 'abbey'));
    expect(campaign.page('mill', 'gm').holder.name).toBe('The Hill Kings');
    expect(campaign.news(2)).toContain('Grey Abbey');
    expect(campaign.news(2)).not.toContain('Long Mill');
    expect(campaign.page('mill').tenures).toMatchObject([{ holder: { name: 'The Wool Guild' } }]);
  });

  it.each([
    ['a holding', MILL, 'places/mill'],
    ['a seat', { faction: 'abbey', seat: 'dale' }, 'places/dale'],
  ])('is not set at %s', (_, adjustment, ref) => {
    const next = roll('consolidate', 'abbey', undefined, { outcome: undefined });
    expect(about(played({ adjust: [adjustment] }, next), 2)).toContain(ref);
    expect(about(played(secretly(adjustment), next), 2)).not.toContain(ref);
  });

  it('takes a place from the holder whom players know, when the GM hands it on', () => {
    const campaign = played(secretly(MILL), { adjust: [{ faction: 'kings', gains: ['mill'] }] });
    const [lead] = campaign.edition().months[1].articles;
    expect(lead.about.toSorted()).toEqual(['factions/guild', 'factions/kings', 'places/mill']);
    const holders = campaign.page('mill').tenures.map(({ holder }) => holder.name);
    expect(holders).toEqual(['The Wool Guild', 'The Hill Kings']);
  });

  it('moves a stat from the value that players know, until the rest is revealed', () => {
    const boost = secretly({ faction: 'abbey', stat: 'intrigue.power', by: 3 });
    const next = roll('reinforce', 'abbey');
    const stats = (campaign, audience) => campaign.page('abbey', audience).stats;
    const [plain, boosted] = [played({}, next), played(boost, next)];
    expect(stats(plain)).not.toEqual(stats(vale()));
    expect(stats(boosted)).toEqual(stats(plain));
    expect(stats(boosted, 'gm')).not.toEqual(stats(plain, 'gm'));
    const revealed = played(boost, { ...next, reveal: [{ entry: 'abbey/stat', date: 28 }] });
    expect(stats(revealed)).toEqual(stats(revealed, 'gm'));
  });

  it('leaves no place with a holder who is seen to fall', () => {
    const campaign = played(secretly(MILL), { adjust: [{ faction: 'guild', status: 'fallen' }] });
    expect(campaign.page('mill').holder).toBeNull();
  });

  it.each([
    ['gives up the place', MILL, { faction: 'abbey', loses: ['mill'] }],
    ['leaves the faction', { person: 'tam', faction: 'abbey' }, { person: 'tam', leaves: true }],
    [
      'frees the captive',
      { person: 'tam', status: 'captive' },
      { person: 'tam', status: 'active' },
    ],
    [
      'ends the enmity',
      { faction: 'abbey', attitudes: { kings: 'hostile' } },
      { faction: 'abbey', attitudes: { kings: 'neutral' } },
    ],
  ])('is not told if it %s', (_, first, second) => {
    const told = (turn) =>
      played(turn, { adjust: [second] })
        .edition('gm')
        .months[1].report.events.filter(({ system }) => system === 'world');
    expect(told({ adjust: [first] })).toMatchObject([{ told: true }]);
    expect(told(secretly(first))).toMatchObject([{ told: false }]);
  });

  it('tells of the death of a secret leader, and of no heir', () => {
    const campaign = played(secretly({ faction: 'kings', leader: 'tam' }), {
      adjust: [{ person: 'tam', status: 'dead' }],
    });
    expect(campaign.news(2)).toContain('Tam Reed');
    expect(campaign.page('kings').leader).toBeNull();
    expect(campaign.everything()).not.toContain('heir-1');
  });

  it('does not name a faction that is thought to have fallen', () => {
    const back = secretly({ faction: 'abbey', status: 'active' });
    const campaign = played(back, roll('struggle', 'abbey', 'kings'), ({ abbey }) => {
      abbey.status = 'fallen';
    });
    expect(campaign.news(2)).not.toContain('Abbey');
  });

  it('loses the place from a locked story, once the gain is hidden', () => {
    const campaign = played({ adjust: [{ ...MILL }] }, roll('usurp', 'kings', 'abbey'));
    campaign.lock();
    expect(campaign.news(2)).toContain('Long Mill');
    campaign.reread().change(({ turns }) => (turns[1].adjust[0].secret = true));
    expect(campaign.news(2)).not.toContain('Long Mill');
  });
});

describe('a reveal of a secret adjustment', () => {
  const revealed = (adjustment, entry, announce = true) =>
    played(secretly(adjustment), { reveal: [{ entry, announce, date: 10 }] });
  const on = (campaign, today) =>
    campaign.change(({ settings }) => Object.assign(settings, { turns: undefined, today }));

  it.each([
    ['Tam Reed/faction', { person: 'tam', faction: 'abbey' }, 'tam', 'faction', /Tam Reed.*Abbey/],
    ['Tam Reed/Crag Fort', { person: 'tam', place: 'fort' }, 'tam', 'place', /Crag Fort/],
    ['Tam Reed/dead', { person: 'tam', status: 'dead' }, 'tam', 'status', /Tam Reed/],
    ['Tam Reed/role', { person: 'tam', role: 'reeve' }, 'tam', 'role', /Tam Reed/],
    ['Maud Ketch/leaves', { person: 'maud', leaves: true }, 'maud', 'faction', /Maud Ketch/],
    ['abbey/Long Mill', MILL, 'mill', 'holder', /Long Mill.*Abbey/],
    ['Long Mill/holder', { party: true, gains: ['mill'] }, 'mill', 'holder', /Long Mill/],
    ['guild/loses', { faction: 'guild', loses: ['mill'] }, 'mill', 'holder', /Long Mill/],
    ['abbey/leader', { faction: 'abbey', leader: 'tam' }, 'abbey', 'leader', /Tam Reed/],
    ['abbey/seat', { faction: 'abbey', seat: 'dale' }, 'abbey', 'seat', /Ravendale/],
    ['kings/status', { faction: 'kings', status: 'fallen' }, 'fort', 'holder', /Hill Kings/],
    [
      'abbey/kings',
      { faction: 'abbey', attitudes: { kings: 'hostile' } },
      'abbey',
      'relations',
      /Kings/,
    ],
    ['abbey/stat', { faction: 'abbey', stat: 'intrigue.power', by: 2 }, 'abbey', 'stats', /Abbey/],
  ])('shows and announces %s on its date', (entry, adjustment, id, field, news) => {
    const campaign = revealed(adjustment, entry);
    expect(campaign.messages()).toEqual([]);
    const undated = (value) =>
      JSON.stringify(value, (key, part) => (key === 'since' ? null : part));
    expect(undated(campaign.page(id)[field])).toBe(undated(campaign.page(id, 'gm')[field]));
    const [story] = campaign.edition().months[1].articles;
    expect(story.when.text).toBe('10 February 400');
    expect(campaign.news(2)).toMatch(news);
    expect(on(campaign, '9 February 400').page(id)[field]).toEqual(vale().page(id)[field]);
  });

  it('makes no news unless it is announced, and brings the heir with the death', () => {
    const campaign = revealed({ person: 'maud', status: 'dead' }, 'maud/status', false);
    expect(campaign.page('guild').leader.ref).toBe('people/born-1-heir-1');
    expect(about(campaign, 2)).not.toContain('people/maud');
  });

  it('keeps the rest of the adjustment, and a later secret, hidden', () => {
    const campaign = played(secretly({ person: 'tam', faction: 'abbey', place: 'fort' }), {
      ...secretly({ person: 'tam', faction: 'kings' }),
      reveal: [{ entry: 'tam/The Grey Abbey', date: 10 }],
    });
    expect(campaign.page('tam')).toMatchObject({ faction: { ref: 'factions/abbey' }, place: null });
  });
});

it('a deed that is hidden after its lock takes the reputation that it earned with it', () => {
  const deed = { for: 'abbey', reputation: 5 };
  const withReputation = ({ settings }) => (settings.rules = ['intrigue', 'reputation']);
  const campaign = played({ deeds: [deed] }, {}, withReputation);
  const untouched = vale(withReputation).page('abbey').stats;
  campaign.lock();
  expect(campaign.page('abbey').stats).not.toEqual(untouched);
  campaign.reread().change(({ turns }) => (turns[1].deeds[0].secret = true));
  expect(campaign.page('abbey').stats).toEqual(untouched);
});
