import { describe, expect, it } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainText } from '../../src/lib/edition/index.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { issuesOf, marches, roll, rolls, STAGED } from './marches.ts';

const [ESK, KINGS, GUILD] = ['The Margravate of Esk', 'The Reed Kings', 'Salters Guild'];
const on = (channel) => (articles) => articles.filter((each) => each.channel === channel);
const [crier, hooks, gossip] = ['crier', 'hook', 'gossip'].map(on);

/** Turns in which only the ordered things happen. */
const staged = (turns, settings = {}) =>
  marches(
    { ...STAGED, turns: turns.length, ...settings },
    Object.fromEntries(
      turns.map((turn, index) => [`turns/${index + 1}.yaml`, { ...rolls(), ...turn }]),
    ),
  );
const handover = (faction, place, date = 5) => ({ faction, gains: [place], date });

it('has rumors for every issue of a year, in a world of bare names', () => {
  const factions = ['Ford', 'Crag', 'Weir'].map((place) => ({
    name: `${place}folk`,
    holds: [place],
  }));
  const world = { factions, places: ['Ford', 'Crag', 'Weir'], people: [], gossip: 2 };
  expect(issuesOf(marches(world)).filter((issue) => gossip(issue).length === 0)).toEqual([]);
});

describe('a story', () => {
  it('leads if it changed most, and says what now stands', () => {
    const turn = {
      ...rolls(roll('struggle', GUILD, 'Millford')),
      adjust: [handover(ESK, 'Eel Ford')],
    };
    const [lead, second] = crier(issuesOf(staged([turn]))[0]);
    expect(lead).toMatchObject({ rank: 'lead', headline: 'Eel Ford Passes to the Margravate' });
    expect(lead.text).toMatch(
      /^The Margravate of Esk gained Eel Ford from the Reed Kings on the fifth of January\. Osric Vane has only Withy Holt left\./,
    );
    expect(second.rank).toBe('story');
  });

  it('credits a place to the side that got it, when an attack backfires', () => {
    const files = staged([rolls(roll('usurp', KINGS, ESK, { outcome: 'lost' }))]);
    const [lead] = issuesOf(files)[0];
    expect(lead.headline).toBe('Eel Ford Falls to the Margravate');
    expect(lead.text).toMatch(
      /^The Reed Kings attacked .* back to Eel Ford, and took it from them/,
    );
  });

  it('keeps its headline in title case once a name in it is hidden', () => {
    const files = staged([rolls(roll('struggle', GUILD, 'Millford'))]);
    lockTurns(reviewCampaign(files));
    const hidden = 'name: Millford\n    secret: true\n    cover: men from the mill';
    files.write('campaign.yaml', files.text('campaign.yaml').replace('name: Millford', hidden));
    expect(issuesOf(files)[0][0].headline).toMatch(/ Men from the Mill$/);
  });

  it('says so when a blow falls on a friend', () => {
    const [lead] = issuesOf(staged([rolls(roll('struggle', GUILD, ESK))]))[0];
    expect(lead.text).toMatch(/had (always )?counted .* a friend/);
  });

  it('holds the blows that two factions traded, in order', () => {
    const turn = rolls(roll('struggle', KINGS, ESK), roll('aggression', ESK, KINGS, { date: 20 }));
    const [lead] = crier(issuesOf(staged([turn]))[0]);
    expect(lead.text).toMatch(/ninth.*Then .*twentieth/s);
  });

  it('is not made of a roll that changed nothing', () => {
    const files = marches({
      ...STAGED,
      turns: 12,
      options: { clocks: false, intrigue: { rolls: 4 } },
    });
    const { view, issues } = reviewCampaign(files).told;
    const idle = view.turns
      .flatMap(({ events }) => events)
      .filter(({ outcome }) => /failed|held/.test(outcome));
    const told = issues.flatMap(({ stories }) => stories.flatMap(({ events }) => events));
    expect(idle.length).toBeGreaterThan(0);
    expect(idle.filter(({ key }) => told.includes(key))).toEqual([]);
  });

  it('recalls what a reader would remember in a sentence, with a link', () => {
    const files = staged([
      { adjust: [handover(KINGS, 'Harrow Mill')] },
      {},
      rolls(roll('struggle', ESK, KINGS)),
    ]);
    const [first, , third] = issuesOf(files).map(crier);
    expect(third[0].text).toMatch(/The Margravate lost Harrow Mill to the Kings in January/);
    expect(JSON.stringify(third[0].body)).toContain(
      `"type":"recall","turn":1,"story":"${first[0].id}"`,
    );
  });

  it("is the GM's text and no more, whatever the tone", () => {
    const text = 'The Outriders burned the punts.';
    const adjust = [
      { faction: ESK, gains: ['Eel Ford', 'Withy Holt'], text: 'The marsh is theirs.' },
    ];
    const files = staged([{ deeds: [{ against: KINGS, text }], adjust }], { tone: 'wry' });
    expect(
      crier(issuesOf(files)[0])
        .map((each) => each.text)
        .sort(),
    ).toEqual([text, 'The marsh is theirs.'].sort());
  });
});

describe('a climax', () => {
  /** The story in which the Margravate achieves a goal. */
  function triumph(name) {
    const factions = [
      { name: ESK, leader: 'Osric Vane', goals: [{ name, clock: 1, due: '20 February' }] },
      { name: KINGS, leader: 'Old Heron', holds: ['Eel Ford', 'Withy Holt'] },
    ];
    const people = [{ name: 'Osric Vane', pronouns: 'he' }, { name: 'Old Heron' }];
    const stories = issuesOf(marches({ turns: 4, factions, people }), 'gm').flatMap(crier);
    return stories.find(({ gm }) => gm.event?.includes('climax'));
  }

  it('says that a throne was won with the place', () => {
    const { headline, text } = triumph('take Eel Ford and the throne');
    expect(headline).toBe('Osric Vane Takes Eel Ford and the Throne');
    expect(text).toMatch(/Osric Vane has the throne\..*Old Heron has only Withy Holt left/);
  });

  it('does not take a place that it destroys', () => {
    const { headline, text } = triumph('destroy Eel Ford');
    expect(headline).toBe('Eel Ford Destroyed');
    expect(text).toMatch(/destroyed Eel Ford.*holds the wreckage/);
  });

  it('does not tell a state as an event', () => {
    expect(triumph('control the salt trade').text).toContain('now controls the salt trade');
  });
});

describe('a rewrite', () => {
  it('is never retold in other words', () => {
    const first = rolls(roll('usurp', KINGS, ESK));
    const later = rolls(roll('struggle', ESK, KINGS));
    const [{ gm }] = issuesOf(staged([first]), 'gm')[0];
    const rewrite = { [gm.event]: { headline: 'Massacre', text: 'Six hundred died.' } };
    const looksBack = (turn) => {
      const { months, storySoFar } = composeEdition(staged([turn, later])).edition;
      return JSON.stringify([months[1], storySoFar]).includes('"type":"recall","turn":1');
    };
    expect(looksBack(first)).toBe(true);
    expect(looksBack({ ...first, rewrite })).toBe(false);
  });

  it.each(['veto', 'rewrite'])('or a %s leaves the words of unrelated stories alone', (how) => {
    const turn = rolls(roll('struggle', KINGS, ESK), roll('struggle', GUILD, 'Millford'));
    for (const seed of 'abcd') {
      const stories = (more, audience) =>
        crier(issuesOf(staged([{ ...turn, ...more }], { seed, tone: 'grim' }), audience)[0]);
      const [gone, kept] = stories({}, 'gm');
      const change = how === 'veto' ? [gone.gm.event] : { [gone.gm.event]: 'Otherwise.' };
      expect(stories({ [how]: change })).toContainEqual(
        expect.objectContaining({ headline: kept.headline, text: kept.text }),
      );
    }
  });

  it('as gossip is told by a rumor alone', () => {
    const turn = rolls(roll('usurp', KINGS, ESK));
    const [{ gm }] = issuesOf(staged([turn]), 'gm')[0];
    const [issue] = issuesOf(staged([{ ...turn, rewrite: { [gm.event]: { gossip: true } } }]));
    expect(gossip(issue).map(({ text }) => text)).toEqual([
      expect.stringContaining('seized Tollen Bridge'),
    ]);
    expect(JSON.stringify(crier(issue))).not.toContain('seized');
  });
});

describe('a hook', () => {
  const planned = (how) => ({
    agendas: {
      actions: [
        { faction: KINGS, how, target: ESK, place: 'Harrow Mill', duration: 40, firm: true },
      ],
    },
  });
  const two = {
    rules: ['agendas'],
    turns: 2,
    options: { clocks: false, births: false },
    factions: [
      { name: ESK, leader: 'Osric Vane', seat: 'Eskhold', holds: ['Eskhold', 'Harrow Mill'] },
      { name: KINGS, assets: ['a fleet of punts'] },
    ],
    people: [{ name: 'Osric Vane', pronouns: 'he' }],
  };

  it('says who, what, where, by when and what otherwise, and the next issue what came of it', () => {
    const [first, second] = issuesOf(marches(two, { 'turns/1.yaml': planned('conquer') }));
    expect(hooks(first)[0].text).toMatch(
      /^The Reed Kings will try to take Harrow Mill from the Margravate of Esk by the tenth of February\..*(Wren|Osk).*left with nothing but Eskhold/,
    );
    expect(
      crier(second)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/Kings.*on the tenth/);
  });

  it('gives a member a job that suits their role', () => {
    const party = { name: 'The Rovers', members: [{ name: 'Wren', role: 'wizard' }] };
    const [first] = issuesOf(
      marches(
        { ...two, party, factions: [two.factions[0], { name: KINGS, assets: ['archers'] }] },
        { 'turns/1.yaml': planned('conquer') },
      ),
    );
    expect(hooks(first)[0].text).toMatch(/Wren to .*(magic|spell|wards)/);
  });

  it('for covert work is a private letter', () => {
    const [first] = issuesOf(marches(two, { 'turns/1.yaml': planned('sabotage') }), 'gm');
    const asking = first.filter(({ text }) => text.includes('sabotage'));
    expect(asking).toEqual([expect.objectContaining({ private: true, to: expect.any(String) })]);
  });
});

describe('the issues', () => {
  const year = issuesOf(marches({ turns: 6 }));

  it('are the same however many turns follow, and whether or not those before are locked', () => {
    const files = marches({ turns: 3 });
    expect(issuesOf(files)).toEqual(year.slice(0, 3));
    lockTurns(reviewCampaign(files));
    files.write('campaign.yaml', files.text('campaign.yaml').replace('turns: 3', 'turns: 6'));
    expect(issuesOf(files)).toEqual(year);
  });

  it('say where a faction stands when nothing happens', () => {
    const leads = issuesOf(staged([{}, {}])).map(([lead]) => lead.text);
    expect(leads).toEqual([expect.stringContaining(' to '), expect.stringContaining(' to ')]);
    expect(leads[0]).not.toBe(leads[1]);
  });

  it('are empty without factions, and the GM is told why', () => {
    const files = marches({ turns: 3, factions: [], people: [] });
    expect(issuesOf(files).flat()).toEqual([]);
    expect(composeEdition(files).problems[0].message).toContain('hearsay generate factions');
  });

  it('rank nobody where players see no stats', () => {
    const { issues } = reviewCampaign(marches({ turns: 1, stats: 'none' })).told;
    expect(issues[0].standings).toEqual([]);
  });
});

it('sums up each storyline, and the campaign', () => {
  const files = staged([
    { adjust: [handover(KINGS, 'Harrow Mill')] },
    { adjust: [handover(ESK, 'Eel Ford')] },
    {},
  ]);
  const { storylines, storySoFar } = composeEdition(files).edition;
  const summary =
    'The Reed Kings took Harrow Mill from the Margravate of Esk in January. The Margravate took Eel Ford from the Kings in February.';
  expect(storylines.map((each) => [each.title, each.summary].map(plainText))).toEqual([
    ['The Reed Kings against the Margravate of Esk', summary],
  ]);
  expect(plainText(storySoFar)).toBe(summary);
});

describe('gossip', () => {
  it.each(['true', 'distorted', 'false'])('can be all %s', (truth) => {
    const shares = { true: 0, distorted: 0, false: 0, [truth]: 1 };
    const rumors = issuesOf(marches({ turns: 2, gossip: shares }), 'gm').flatMap(gossip);
    expect([...new Set(rumors.map(({ gm }) => gm.truth))]).toEqual([truth]);
    // The GM is told what is true.
    if (truth === 'distorted')
      for (const { gm } of rumors) expect(gm.note).toMatch(/will|All that is true/);
  });

  it('deals each rumor of the settings once', () => {
    const rumors = ['The wells are low.', 'The geese left early.'];
    const heard = issuesOf(marches({ turns: 3, rumors }))
      .flatMap(gossip)
      .map(({ text }) => text);
    expect(heard.filter((text) => rumors.includes(text))).toEqual(rumors);
  });
});
