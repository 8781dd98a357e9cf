import { describe, expect, it } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { builtInPhrases } from '../../src/lib/edition/phrasebook.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { compilePhrasebook } from '../../src/lib/news/index.ts';
import { sortOfGoal } from '../../src/lib/news/words/goal-sorts.ts';
import { blemishes } from './figures.ts';
import { issuesOf, MARCHES, marches, roll, rolls, STAGED } from './marches.ts';

const { phrases } = compilePhrasebook(['common', 'scenes'].flatMap(builtInPhrases), []).book;

const SORTED = [
  ['put Ida Marsh behind bars', 'law', 'Ida Marsh'],
  ['find out who burned the mill', 'inquiry', 'who burned the mill'],
  ['expose the Aald Riders', 'inquiry', 'the Aald Riders'],
  ['find the traitor in the guard', 'inquiry', 'the traitor'],
  ['find a cure for the ague', 'cure', 'a cure for the ague'],
  ['find the Salt Crown', 'search', 'the Salt Crown'],
  ['root out the corrupt officers', 'purge', 'the corrupt officers'],
  ['cover up the flood', 'coverup', 'the flood'],
  ['kidnap the heir', 'kidnap', 'the heir'],
  ['get Old Tom out of prison', 'rescue', 'Old Tom'],
  ['marry into the old nobility', 'marry', 'into the old nobility'],
  ['crown Aud as Queen', 'crown', 'Aud'],
  ['win the spring election', 'election', 'the spring election'],
  ['buy a judge', 'bribe', 'a judge'],
  ['buy up the east bank', 'buy', 'the east bank'],
  ['wake the Sleeper', 'rite', 'the Sleeper'],
  ['mend the wards', 'ward', 'the wards'],
  ['mend the sea wall', 'works', 'the sea wall'],
  ['prove the earth moves', 'study', 'the earth moves'],
  ['steal the charter', 'theft', 'the charter'],
  ['control the wool trade', 'trade', 'the wool trade'],
  ['win a fair contract', 'demand', 'a fair contract'],
  ['get the mob off the pension fund', 'expel', 'the mob'],
  ['win the ferry license', 'permit', 'the ferry license'],
  ["break the weavers' strike", 'strike', "the weavers' strike"],
  ['stop the draining of the fen', null, null],
  ['stop the felling of the oaks', 'halt', 'the felling of the oaks'],
  ['impose a curfew', 'decree', 'a curfew'],
  ['abolish the salt tax', 'repeal', 'the salt tax'],
  ['convert the hill folk', 'preach', 'the hill folk'],
  ["collect the miller's debts", 'debt', "the miller's debts"],
  ['refill the treasury', 'money', 'the treasury'],
  ['raise an army', 'army', 'an army'],
  ['evacuate the low town', 'escape', 'the low town'],
  ['infiltrate the mint', 'infiltrate', 'the mint'],
  ['plunder the coast', 'sack', 'the coast'],
  ['buying', null, null],
];

it.each(SORTED)('sorts the goal "%s"', (goal, sort, object) => {
  expect(sortOfGoal(phrases, goal)).toEqual(sort && { sort, object });
});

it('has one headline for each deed, where they are paired', () => {
  const paired = phrases.keys().filter((key) => /^scenes\..*\.headlines$/.test(key));
  const count = (key) => phrases.variants(key).length;
  expect(paired.length).toBeGreaterThan(0);
  expect(paired.filter((key) => count(key) !== count(key.replace(/headlines$/, 'deed')))).toEqual(
    [],
  );
});

it('gives no verb that shows number to those who may be one or many', () => {
  const agreeing = /\{@(men|troops|fleet) \w+\} (is|are|was|were|has|have)\b/;
  const lines = phrases.keys().flatMap((key) => phrases.variants(key).map(({ text }) => text));
  expect(lines.filter((line) => agreeing.test(line))).toEqual([]);
});

describe.each([
  ['fantasy', 'agendas', 'outlaws'],
  ['modern', 'moves', 'labor union'],
  ['space', 'fate', 'navy'],
])('goals of every sort, in %s under %s', (genre, system, kind) => {
  // Plural names with no leader show up a verb that was written for one person.
  const factions = SORTED.map(([goal], index) => ({
    name: `The ${'ABCDEF'[index % 6]}${'aeiouy'[Math.floor(index / 6)]}ld Riders`,
    kind,
    holds: [`Keep ${index}`],
    goals: [goal, `take Keep ${(index + 1) % SORTED.length}`],
    assets: ['veteran guards'],
  }));
  const places = factions.map(({ holds: [name] }) => ({ name, kind: 'town' }));

  it('are told in clean words, with verbs that agree', () => {
    const files = marches({ genre, rules: [system], turns: 8, factions, places, people: [] });
    const { edition } = composeEdition(files);
    const text = issuesOf(files)
      .flat()
      .map((each) => `${each.headline}. ${each.text}`);
    const singular =
      /(?<!(?:of|from|to|against|by|for|with|on|at) the \w* ?)\b(Riders|[Tt]hey) (is|was|has|does|says|wants|means|Is|Has)\b.{0,30}/;
    expect(blemishes(edition)).toEqual([]);
    expect(text.flatMap((each) => singular.exec(each)?.[0] ?? [])).toEqual([]);
  });
});

describe('a siege', () => {
  const world = (goal) => ({
    rules: ['reputation'],
    turns: 6,
    options: { births: false },
    factions: [
      { name: 'The Margravate of Esk', kind: 'duchy', leader: 'Osric Vane', goals: [goal] },
      { name: 'The Stonefolk', kind: 'dwarven clans', holds: ['Eel Ford', 'Withy Holt'] },
    ],
    people: [{ name: 'Osric Vane', role: 'General', pronouns: 'he' }],
    places: [{ name: 'Eel Ford', kind: 'market town' }, 'Withy Holt'],
  });
  const GOAL = { name: 'take Eel Ford', due: '20 June' };
  const wordsOf = (files) =>
    issuesOf(files)
      .flat()
      .map(({ text }) => text)
      .join('\n');

  it('goes from the march to the fall, by the names that a writer would use', () => {
    const text = wordsOf(marches(world(GOAL)));
    expect(text).toMatch(/under siege|breach in the defenses|surrounded Eel Ford/);
    expect(text).toContain('General Osric Vane');
    expect(text).toContain('the town');
    expect(text).toContain('the dwarves');
  });

  it('is not answered by courting the besieger', () => {
    expect(wordsOf(marches(world(GOAL)))).not.toMatch(/friendship|on their side/);
  });

  it('leaves no trace in locked issues once its goal is made secret', () => {
    const files = marches({ ...world(GOAL), turns: 4 });
    const traces = /Eel Ford/;
    const about = () =>
      issuesOf(files)
        .flat()
        .filter(
          ({ text }) =>
            /Margravate|Vane/.test(text) &&
            /attack|advanc|assault|storm|old way|food for/.test(text) &&
            traces.test(text),
        );
    expect(about()).not.toEqual([]);
    lockTurns(reviewCampaign(files));
    files.write(
      'campaign.yaml',
      files.text('campaign.yaml').replace(/( +)due: .*/, '$&\n$1secret: true'),
    );
    expect(about()).toEqual([]);
  });

  it.each([
    ['drop: [scenes]', 'that drops its scenes'],
    ['replace: { grammar.and: und }', 'in another language'],
  ])('is the bare facts, with %s, in a campaign %s', (own) => {
    const text = wordsOf(marches(world(GOAL), { 'phrases/own.yaml': own }));
    expect(text).toContain('came a step nearer to taking Eel Ford');
    expect(text).not.toMatch(/assault|camp|siege/);
  });
});

it('says who was brought down, and not who came after', () => {
  const factions = [
    {
      name: 'The Crown',
      kind: 'kingdom',
      holds: ['Court', 'Ash', 'Birch'],
      goals: ['unite the realm under the queen'],
      attitudes: { 'House Holt': 'hostile' },
    },
    { name: 'House Holt', kind: 'noble house', leader: 'Osric Vane', holds: ['Cedar'] },
  ];
  const people = ['Osric Vane', { name: 'Maud Orrery', faction: 'House Holt' }];
  const places = ['Court', 'Ash', 'Birch', 'Cedar'];
  const falls = [...'abcd']
    .flatMap((seed) => issuesOf(marches({ seed, rules: ['reputation'], factions, people, places })))
    .flat()
    .filter(
      ({ text }) => text.includes('won the fight to unite') && text.includes('Orrery put in'),
    );
  expect(falls).not.toEqual([]);
  for (const { headline, text } of falls) {
    expect(headline).toMatch(/Down Osric Vane$/);
    expect(text).not.toMatch(/challenged (Maud )?Orrery/);
  }
});

it('tells three sieges that begin together in three ways', () => {
  const towns = ['Ash', 'Birch', 'Cedar'];
  const factions = [
    { name: 'The Crown', kind: 'kingdom', holds: ['Court', ...towns] },
    ...towns.map((town) => ({ name: `${town}bane`, kind: 'army', goals: [`take ${town}`] })),
  ];
  const pages = [...'abcdefgh'].map((seed) => {
    const world = { seed, turns: 1, rules: ['reputation'], factions, people: [] };
    const [issue] = issuesOf(marches({ ...world, places: ['Court', ...towns] }));
    return issue.flatMap(({ text }) => /made camp|drove in|high ground/.exec(text) ?? []);
  });
  expect(pages.some(({ length }) => length > 1)).toBe(true);
  expect(pages.filter((page) => new Set(page).size < page.length)).toEqual([]);
});

it('does not set out to drive a fallen faction from a place that is won', () => {
  const [esk, ...others] = MARCHES.factions;
  const goals = ['take Withy Holt', 'drive the Reed Kings from Eel Ford'];
  const adjust = [
    { faction: esk.name, gains: ['Eel Ford', 'Withy Holt'] },
    { faction: 'The Reed Kings', status: 'fallen' },
  ];
  const world = { turns: 3, factions: [{ ...esk, goals }, ...others] };
  const text = issuesOf(marches(world, { 'turns/1.yaml': { adjust } })).flatMap((issue) =>
    issue.map((each) => each.text),
  );
  expect(text.join()).toContain('Eel Ford');
  expect(text.join()).not.toMatch(/(means|wants|set out|will try).{0,40} to drive the/);
});

it('does not go on hunting a man who is already in the cells', () => {
  const [esk, ...others] = MARCHES.factions;
  const adjust = [{ person: 'Osric Vane', status: 'captive', captor: esk.name }];
  const world = { turns: 3, factions: [{ ...esk, goals: ['arrest Osric Vane'] }, ...others] };
  const files = marches(world, { 'turns/1.yaml': { adjust } });
  const { world: after } = reviewCampaign(files).chronicle.turns[0];
  const [goal] = Object.values(after.factions['the-margravate-of-esk'].goals);
  expect(goal.status).toBe('achieved');
});

it('tells a blow as the bare facts where scenes are dropped', () => {
  const turn = rolls(roll('struggle', 'The Margravate of Esk', 'The Reed Kings'));
  const lead = (own) =>
    issuesOf(marches(STAGED, { 'turns/1.yaml': turn, 'phrases/own.yaml': own }))[0][0].text;
  const bare = /^The Margravate of Esk (attacked|struck at) the Reed Kings/;
  expect(lead('drop: [scenes]')).toMatch(bare);
  expect(lead('folk: a reed cutter')).not.toMatch(bare);
});
