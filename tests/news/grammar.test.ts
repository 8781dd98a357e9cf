import { describe, expect, it } from 'vitest';
import { isFirm, natureOf } from '../../src/lib/campaign/nature.ts';
import { builtInPhrases } from '../../src/lib/edition/phrasebook.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { compilePhrasebook } from '../../src/lib/news/index.ts';
import { asAim } from '../../src/lib/news/words/goal-words.ts';
import { canInflect, inForm } from '../../src/lib/news/words/verb-forms.ts';
import { lacksArticle, shortName } from '../../src/lib/view/short-names.ts';
import { issuesOf, marches, roll, rolls, STAGED } from './marches.ts';

const WORLD = {
  factions: [
    { name: 'The Reed Kings', assets: ['a fleet of punts'], attitudes: { Guild: 'hostile' } },
    { id: 'guild', name: 'The Salt Guild', leader: 'Maud Orrery', assets: ['the toll wardens'] },
    { name: 'The Lantern Abbey', leader: 'Marshal Krell' },
    { name: 'The Order of Sextons', aliases: ['the Sextons'] },
    { name: 'Skarn the Old', kind: 'dragon' },
    { name: 'Iron Brotherhood' },
    { name: 'The Wool Guild', status: 'veiled', secret: true },
    { id: 'grey', name: 'The Ninth Circle', secret: true, cover: 'men in grey' },
    { id: 'odd', name: '{target} *x* <b> $& (z' },
  ],
  places: [],
  people: [
    { name: 'Maud Orrery', pronouns: 'she' },
    { name: 'Marshal Krell', role: 'Marshal' },
  ],
};

/** One attack, told with these lines and no others. */
function attack(parts, actor = 'The Reed Kings', target = 'guild') {
  const silent = { headline: 'News', deed: 'Deed.', stands: '-', stakes: '-', ...parts };
  const options = { clocks: false, births: false };
  return marches(
    { ...STAGED, ...WORLD, options },
    {
      'turns/1.yaml': rolls(roll('struggle', actor, target)),
      'phrases/own.yaml': { replace: { 'intrigue.struggle.won': silent } },
    },
  );
}
const say = (deed, ...sides) => issuesOf(attack({ deed }, ...sides))[0][0].text;
const head = (headline, ...sides) => issuesOf(attack({ headline }, ...sides))[0][0].headline;

describe('a sentence', () => {
  it.each([
    [
      '{actor has|have} won, and {target has|have} not.',
      'The Reed Kings have won, and the Salt Guild has not.',
    ],
    [
      "{actor's} boats rammed {target's} barge.",
      'The Reed Kings’ boats rammed the Salt Guild’s barge.',
    ],
    ['{target} lost. Nobody pities {target}.', 'The Salt Guild lost. Nobody pities the Guild.'],
    ['{actor.they was|were} glad of {target.their} loss.', 'They were glad of its loss.'],
    ['{target.leader.they has|have} lost {target.leader.their} hat.', 'She has lost her hat.'],
    [
      "They sank {actor's} {actor.asset} and {target.asset}.",
      'They sank the Reed Kings’ fleet of punts and the toll wardens.',
    ],
    ['They came for {actor.asset.the}.', 'They came for the fleet of punts.'],
    [
      'It took {a} <hour> and {a} <union> and {a} <eel>.',
      'It took an hour and a union and an eel.',
    ],
    [
      '"{actor} did it," she said. "it\'s true."',
      '“The Reed Kings did it,” she said. “It’s true.”',
    ],
    ['It rained[ at {place}] {when}.', 'It rained on the ninth of January.'],
    [
      'It began {when} and ended {when}.',
      'It began on the ninth of January and ended the same day.',
    ],
    [`"Write 'no' there."`, '“Write ‘no’ there.”'],
    ['{actor} won. {actor} went home.', 'The Reed Kings won. They went home.'],
    ['{target.leader} lost. {target.leader} left.', 'Maud Orrery lost. She left.'],
    [
      '{actor} and {target} met. {actor} won.',
      'The Reed Kings and the Salt Guild met. The Kings won.',
    ],
    ['{target.leader} lost {target.leader.his} hat.', 'Maud Orrery lost her hat.'],
    [
      'A guard saw {target.leader}. {target.leader.he} ran.',
      'A guard saw Maud Orrery. Orrery ran.',
    ],
    ['\\(Aside\\) it was \\[so\\].', '(Aside) it was [so].'],
  ])('%s', (line, expected) => expect(say(line)).toBe(expected));

  it('keeps a name where a pronoun could mean either side', () => {
    expect(say('{actor} beat {target}. {actor} went home.', 'The Lantern Abbey')).toBe(
      'The Lantern Abbey beat the Salt Guild. The Abbey went home.',
    );
  });

  it('makes verbs agree with a short name for many', () => {
    expect(say('Hail {actor}! Who says {actor is|are} dull?', 'The Order of Sextons')).toBe(
      'Hail the Order of Sextons! Who says the Sextons are dull?',
    );
  });

  it('gives a name the article that it was written without', () => {
    expect(say('{actor} won. Hail {actor}!', 'Iron Brotherhood')).toBe(
      'The Iron Brotherhood won. Hail the Brotherhood!',
    );
  });

  it('does not give a role that the name has', () => {
    expect(say('Hail {actor.leader}[, {actor.leader.role}]!', 'The Lantern Abbey')).toBe(
      'Hail Marshal Krell!',
    );
  });

  it('takes for a foe only a faction that is not in the story already', () => {
    const line = ['* {actor} also hate {actor.foe}.', 'No other foe.'];
    expect(say(line, 'The Reed Kings', 'The Lantern Abbey')).toBe(
      'The Reed Kings also hate the Salt Guild.',
    );
    expect(say(line)).toBe('No other foe.');
  });

  it('never guesses the pronouns of a person or a creature', () => {
    expect(say(['* {actor.leader.they} ran.', 'Someone ran.'], 'The Lantern Abbey')).toBe(
      'Someone ran.',
    );
    expect(say('{actor} won. {actor} slept.', 'Skarn the Old')).toBe(
      'Skarn the Old won. The dragon slept.',
    );
  });

  it('takes a name as text, whatever is in it', () => {
    expect(say('Hail {actor}!', 'odd')).toBe('Hail {target} *x* <b> $& (z!');
  });

  it('leaves every campaign noun as a slot', () => {
    const { told } = reviewCampaign(attack({ deed: '{actor has|have} {actor.asset}.' }));
    const slots = told.issues[0].stories[0].body[0].children.filter((node) => node.type);
    expect(slots.map(({ type }) => type)).toEqual(['name', 'agree', 'item']);
  });
});

describe('a headline', () => {
  it.each([
    ['{actor takes|take} the fight to {target}', 'Reed Kings Take the Fight to the Salt Guild'],
    ['{actor} and {target} fall out', 'Reed Kings and Salt Guild Fall Out'],
    ['what {actor:is|are} {actor} fighting for', 'What Are the Reed Kings Fighting For'],
  ])('%s', (line, expected) => expect(head(line)).toBe(expected));

  it('gives a cover the case of the words around it', () => {
    expect(head('beware of {actor}', 'grey')).toBe('Beware of Men in Grey');
  });
});

it.each([
  ['The Crown of Aldermark', 'the Crown'],
  ['The UN Jovian Authority', 'the Authority'],
  ['Helios Extraction', 'Helios'],
  ['The Collegium Arcane', 'the Collegium'],
  ['Halcyon Biotics', 'Halcyon'],
  ['Vyrmathrax the Red', 'Vyrmathrax'],
  ['Thieves’ Guild', 'the Guild'],
  ['The Moretti Family', 'the Morettis'],
  ['The Ross Family', 'the Family'],
  ['Iron Saints MC', 'the Saints'],
  ["The Mayor's Office", null],
  ['House Varn', null],
  ['Local 212', null],
  ['The Unseen', null],
])('shortens the faction %s to %s', (name, short) => {
  expect(shortName({ name, plural: false })).toBe(short);
});

it.each([
  ['High Marshal Edda Thorne', 'the High Marshal'],
  ['Dr. Priya Raman', 'Dr. Raman'],
  ['Sir Gareth Lyle', 'Sir Gareth'],
  ['Marcus Adeyemi', 'Adeyemi'],
  ['Captain Walsh', null],
  ['Big Tony', null],
  ['The Pale King', null],
])('shortens the person %s to %s', (name, short) => {
  expect(shortName({ name, member: false })).toBe(short);
});

it.each([
  ['Halcyon Biotics', 'megacorp', true],
  ['Vance Holdings', 'property developer', true],
  ['Belt Traders', 'trading company', false],
  ['The Gilded Scales', 'company', false],
  ['Iron Wolves', 'mercenary company', false],
])('knows whether %s, a %s, is one firm', (name, kind, firm) => {
  expect(isFirm(name, kind)).toBe(firm);
});

it('gives no article to a name that does without one', () => {
  expect(
    ['Millford', 'House Varn', "Moretti's Crew"].filter((name) => lacksArticle(name, false)),
  ).toEqual([]);
});

it.each([
  ['Take the mill.', 'take the mill'],
  ['To bring down the Duke', 'bring down the Duke'],
  ['They want to get paid', 'get paid'],
  ['Wants Kingsford', 'secure Kingsford'],
  ['Taking Gull Rock', 'take Gull Rock'],
  ['Running the docks', 'run the docks'],
  ['Uniting the clans', 'unite the clans'],
  ['Opening the gate', 'open the gate'],
  ['Killing the king', 'kill the king'],
  ['Control of the river trade', 'secure control of the river trade'],
  ['Independence', 'secure independence'],
  ['silence the witnesses', 'silence the witnesses'],
  ['prove there is life below', 'prove there is life below'],
  ['Long Mill must be burned', 'see Long Mill burned'],
  ['We will hold the pass', 'hold the pass'],
  ['The sea is ours', 'make good the words “The sea is ours”'],
])('words the goal "%s" to follow "means to"', (typed, aim) => {
  expect(asAim(compilePhrasebook(builtInPhrases('common'), []).book.phrases, typed)).toBe(aim);
});

describe("a goal's verb", () => {
  const { phrases } = compilePhrasebook(builtInPhrases('common'), []).book;

  it.each([
    'seal sealed sealing seals',
    'seize seized seizing seizes',
    'ban banned banning bans',
    'control controlled controlling controls',
    'reopen reopened reopening reopens',
    'unify unified unifying unifies',
    'destroy destroyed destroying destroys',
    'crush crushed crushing crushes',
    'free freed freeing frees',
    'win won winning wins',
    'rebuild rebuilt rebuilding rebuilds',
    'overthrow overthrew overthrowing overthrows',
    'become became becoming becomes',
  ])('takes its forms: %s', (row) => {
    const [verb, ...forms] = row.split(' ');
    expect(['did', 'doing', 'does'].map((form) => inForm(phrases, verb, form))).toEqual(forms);
  });

  it.each(['find and kill the heir', 'quietly buy the mill', 'be feared'])(
    'is left alone in "%s"',
    (aim) => expect(canInflect(phrases, aim)).toBe(false),
  );
});

it.each([
  ['dragon', 'creature'],
  ['Undead army', 'horde'],
  ['dragon cult', 'cult'],
  ['monster hunters', null],
  ["thieves' guild", 'criminal'],
  ["dockers' union", 'movement'],
  ['noble house', 'realm'],
  ['research institute', 'scholars'],
])('reads the kind "%s" as the nature %s', (kind, nature) => expect(natureOf(kind)).toBe(nature));
