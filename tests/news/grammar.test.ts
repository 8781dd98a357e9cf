import { describe, expect, it } from 'vitest';
import { compilePhrasebook, tell } from '../../src/lib/news/index.ts';
import { builtInFiles, phraseFile } from './phrase-files.ts';
import * as on from './stage.ts';

const common = builtInFiles('fantasy').filter(({ file }) => file.includes('common'));
const BRANCH = 'intrigue.aggression.won';

/** The story of one attack, told with these lines and no others. */
function told(parts, roles = {}) {
  const silent = { headline: 'News', deed: 'Deed.', stakes: '-', again: '-', ...parts };
  const own = phraseFile('phrases/own.yaml', JSON.stringify({ replace: { [BRANCH]: silent } }));
  const { book, problems } = compilePhrasebook(common, [own]);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const attack = on.event(BRANCH, 1, { actor: on.KINGS, target: on.GUILD, ...roles });
  return tell(on.stage([attack]), book)[0].stories[0];
}
const say = (deed, roles?) => on.textOf(told({ deed }, roles));
const head = (headline, roles?) => on.read(told({ headline }, roles).headline);

describe('a sentence', () => {
  it.each([
    ['{actor} met {target}.', 'The Reed Kings met the Salt Guild.'],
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
    ['It rained[ at {place}] {when}.', /^It rained on the ninth( of January)?\.$/],
    ['It began {when} and ended {when}.', /and ended (that|the) same day\.$/],
    ['{target} won. {target} called it luck.', 'The Salt Guild won. The Guild called it luck.'],
    [`"Write 'no' there."`, '“Write ‘no’ there.”'],
    ['{actor} won. {actor} went home.', 'The Reed Kings won. They went home.'],
    [
      '{actor} and {target} met. {actor} won.',
      'The Reed Kings and the Salt Guild met. The Reed Kings won.',
    ],
    ['\\(Aside\\) it was \\[so\\].', '(Aside) it was [so].'],
  ])('%s', (line, expected) => {
    expect(say(line)).toMatch(
      typeof expected === 'string'
        ? new RegExp(`^${expected.replace(/[.()[\]]/g, '\\$&')}$`)
        : expected,
    );
  });

  it('keeps the name where a pronoun could mean either side', () => {
    const roles = { actor: on.ABBEY };
    expect(say('{actor} beat {target}. {actor} went home.', roles)).toBe(
      'The Lantern Abbey beat the Salt Guild. The Lantern Abbey went home.',
    );
  });

  it('does not shorten one faction to a name for many', () => {
    const actor = on.noun('factions/order', 'The Order of Sextons', { short: 'the Sextons' });
    expect(say('Hail {actor}! Who says {actor is|are} dull?', { actor })).toBe(
      'Hail the Order of Sextons! Who says the Order of Sextons is dull?',
    );
  });

  it('takes the alias of a long name for a possessive, and still introduces the name', () => {
    const actor = on.noun('factions/order', 'The Ancient Order of Sextons', { short: 'the Order' });
    expect(say("Hear {actor's} bell! Hail {actor}!", { actor })).toBe(
      'Hear the Order’s bell! Hail the Ancient Order of Sextons!',
    );
  });

  it('lists several factions, as many', () => {
    const others = [on.ABBEY, on.HOST, on.MILLFORD];
    expect(say('{others was|were} there.', { others })).toBe(
      'The Lantern Abbey, the Northern Host and Millford were there.',
    );
  });

  it('takes for a foe only a faction that is not in the story already', () => {
    const line = ['* {actor} also hate {actor.foe}.', 'No other foe.'];
    expect(say(line, { target: on.ABBEY })).toBe('The Reed Kings also hate the Salt Guild.');
    expect(say(line)).toBe('No other foe.');
  });

  it('never guesses the pronouns of a person', () => {
    expect(say(['* {member.they} ran.', 'Someone ran.'], { member: on.WREN })).toBe('Someone ran.');
  });

  it('takes a name as text, whatever is in it', () => {
    const name = '{target} *x* <b> [y] $& (z';
    expect(say('Hail {actor}!', { actor: on.noun('factions/odd', name) })).toBe(`Hail ${name}!`);
  });

  it('leaves every campaign noun as a slot', () => {
    const { body } = told(
      { deed: '{actor has|have} {actor.asset} at {place}.' },
      { place: on.BRIDGE },
    );
    const slots = body[0].children.filter((node) => typeof node !== 'string');
    expect(slots.map(({ type }) => type)).toEqual(['name', 'agree', 'item', 'name']);
  });
});

describe('a headline', () => {
  it.each([
    ['{actor takes|take} the fight to {target}', 'Reed Kings Take the Fight to the Salt Guild'],
    ['{actor} and {target} fall out', 'Reed Kings and Salt Guild Fall Out'],
    ['what {actor:is|are} {actor} fighting for', 'What Are the Reed Kings Fighting For'],
  ])('%s', (line, expected) => expect(head(line)).toBe(expected));

  it('gives a cover the case of the words around it', () => {
    expect(head('beware of {actor}', { actor: on.GREY })).toBe('Beware of Men in Grey');
  });
});

describe('a recalled event', () => {
  /** The story of a second attack, which has the first as its cause. */
  function recalling(deed, recall) {
    const parts = { headline: 'News', stakes: '-', again: '-', why: '-', recall };
    const replace = { [BRANCH]: { ...parts, deed: [`* ${deed}`, 'Deed.'] } };
    const own = phraseFile('phrases/own.yaml', JSON.stringify({ replace }));
    const sides = { actor: on.KINGS, target: on.GUILD };
    const first = on.event(BRANCH, 1, sides);
    const second = on.event(BRANCH, 2, { ...sides, cause: first.key });
    const { book } = compilePhrasebook(common, [own]);
    return on.textOf(tell(on.stage([first, second]), book)[1].stories[0]);
  }

  it.each([
    ['{actor} recalled {cause}.', "{actor's} raid", 'The Reed Kings recalled their raid.'],
    [
      '{target} recalled {cause}.',
      'the raid on {target}',
      'The Salt Guild recalled the raid on it.',
    ],
    [
      '{target} recalled {cause}.',
      'the raid on {target} by {actor}',
      'The Salt Guild recalled the raid on it by the Reed Kings.',
    ],
    [
      '{actor} won. This followed {cause}.',
      'the attempt by {actor}',
      'The Reed Kings won. This followed their attempt.',
    ],
    [
      '{actor} beat {target}. This followed {cause}.',
      'the raid on {target}',
      'The Reed Kings beat the Salt Guild. This followed the raid on the Guild.',
    ],
    [
      '{actor} and {target} recalled {cause}.',
      'the brawl between {actor} and {target}',
      'The Reed Kings and the Salt Guild recalled the brawl.',
    ],
  ])('does not repeat a name that is clear: %s', (deed, recall, expected) => {
    expect(recalling(deed, recall)).toBe(expected);
  });
});
