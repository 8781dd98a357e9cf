import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../src/lib/campaign/problems.ts';
import { GENRES } from '../../src/lib/campaign/types.ts';
import { compilePhrasebook, tell } from '../../src/lib/news/index.ts';
import { lacks } from './lacks.ts';
import { builtInFiles, phraseFile } from './phrase-files.ts';
import * as on from './stage.ts';

const fantasy = builtInFiles('fantasy');
const compile = (text) =>
  compilePhrasebook(fantasy, [phraseFile('phrases/own.yaml', text)], on.TOLD_OUTCOMES);
const problemsIn = (text) => compile(text).problems.map(formatProblem);

describe.each(GENRES)('the %s phrasebook', (genre) => {
  it('has words for every outcome, whoever takes part, and no mistake', () => {
    expect(lacks(genre)).toEqual([]);
  }, 60_000);

  it('names each newborn differently', () => {
    const { factions, people } = compilePhrasebook(builtInFiles(genre), []).book.births;
    const names = [...factions, ...people].map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });
});

describe("a campaign's phrases", () => {
  const attacks = [1, 2, 3, 4, 5, 6].map((turn) =>
    on.event('intrigue.aggression.draw', turn, { actor: on.KINGS, target: on.GUILD }),
  );
  const leads = (text) =>
    tell(on.stage(attacks), compile(text).book).map(({ stories }) => on.textOf(stories[0]));

  it('join the built-in ones', () => {
    const ours = leads('intrigue.aggression.draw.deed: Pies were thrown.').map((text) =>
      text.startsWith('Pies'),
    );
    expect(new Set(ours)).toEqual(new Set([true, false]));
  });

  it('can take their place', () => {
    for (const text of leads('replace:\n  intrigue.aggression.draw.deed: Pies were thrown.')) {
      expect(text).toMatch(/^Pies were thrown\./);
    }
  });

  it('can bring another language', () => {
    const { book, problems } = compile(`
replace:
  grammar: { headlines: sentence case, and: und }
  date.on: am {day.digits}. {month}
  paper: { dateline: '{month} im Jahr {year}', title: 'Bote von {title}' }
  intrigue.aggression.draw:
    headline: "{actor greift|greifen} wieder an"
    deed: "{when} kämpften {others}."
`);
    const attack = { ...attacks[0], actor: on.MILLFORD, others: [on.MILLFORD, on.BRINEHOLD] };
    const [{ dateline, stories }] = tell(on.stage([attack]), book);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(dateline).toBe('January im Jahr 1');
    expect(book.newsletterTitle('Moorland')).toBe('Bote von Moorland');
    expect(on.read(stories[0].headline)).toBe('Millford greift wieder an');
    expect(on.textOf(stories[0])).toMatch(/^Am 9\. January kämpften Millford und Brinehold\./);
  });

  it('have each mistake reported on its line', () => {
    expect(
      problemsIn(`story.voice: |
  This line is sound.
  {actr} spoke.
  {actor.hat} fell off.
  It was [late.
  {@nobody} came.
  (when it rains) Nobody came.
  {clash} it was.
births.people: Just A Name
folk: [{ a: b }]
`),
    ).toMatchSnapshot();
  });

  it('are left out while they have an error', () => {
    expect(leads('replace:\n  intrigue.aggression.draw.deed: Pies {').join()).not.toContain('Pies');
  });

  it('may not include themselves', () => {
    expect(problemsIn('story.voice: "{@a}"\na: "{@b}"\nb: |\n  Fine.\n  Not {@a}.')).toEqual([
      'phrases/own.yaml:5  This phrase includes itself (a → b → a). Take out one {@…}.',
    ]);
    expect(problemsIn('folk: "a friend of {@local}"')).toEqual([
      expect.stringContaining('includes itself'),
    ]);
  });

  it('may not multiply without end', () => {
    const levels = Array.from({ length: 15 }, (_, n) => `p${n}: "${`{@p${n + 1}}`.repeat(9)}"`);
    expect(problemsIn(['story.voice: "{@p0}"', ...levels, 'p15: ha'].join('\n'))[0]).toContain(
      'too many other phrases',
    );
  });

  it('get a warning where nothing would print them', () => {
    expect(problemsIn('intrigue.usurp.wno.deed: Oops.')).toEqual([
      expect.stringMatching(
        /:1 {2}Warning: No story asks for "intrigue.usurp.wno.deed".*lost, .*won/,
      ),
    ]);
  });

  it('get a warning where they leave an outcome without words, and it is still told', () => {
    const text = 'drop: [intrigue.aggression.draw.deed]';
    expect(problemsIn(text)).toEqual([
      expect.stringContaining('leaves "intrigue.aggression.draw.deed" without a line'),
    ]);
    expect(leads(text)[0]).toContain('between the Reed Kings and the Salt Guild');
  });
});

it('names a newsletter after its campaign', () => {
  const { book } = compilePhrasebook(fantasy, []);
  const titles = ['The Fenmark', 'A Long Winter', 'My Campaign', 'Harrowmere', '{month} [x]'];
  expect(titles.map(book.newsletterTitle)).toEqual([
    'The Fenmark Crier',
    'The Long Winter Crier',
    'The Campaign Crier',
    'The Harrowmere Crier',
    'The {month} [x] Crier',
  ]);
});
