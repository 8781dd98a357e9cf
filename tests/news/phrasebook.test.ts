import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../src/lib/campaign/problems.ts';
import { GENRES } from '../../src/lib/campaign/types.ts';
import { parseYamlFile } from '../../src/lib/campaign/yaml.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { builtInPhrases } from '../../src/lib/edition/phrasebook.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { settingOf } from '../../src/lib/news/events/tone.ts';
import { compilePhrasebook } from '../../src/lib/news/index.ts';
import { wordless } from '../../src/lib/news/phrases/coverage.ts';
import { readPhraseFile } from '../../src/lib/news/phrases/phrase-index.ts';
import { proofread } from '../../src/lib/news/phrases/phrasebook.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { toldOutcomes } from '../../src/rules/world-events.ts';
import { issuesOf, marches, roll, rolls, STAGED } from './marches.ts';

const OUTCOMES = toldOutcomes(SYSTEMS);
const fantasy = ['common', 'scenes', 'fantasy'].flatMap(builtInPhrases);
const own = (text) => ({ file: 'phrases/own.yaml', ...parseYamlFile('phrases/own.yaml', text) });
const problemsIn = (text) =>
  compilePhrasebook(fantasy, [own(text)], OUTCOMES).problems.map(formatProblem);

describe.each(GENRES)('the %s phrasebook', (genre) => {
  const files = ['common', 'scenes', genre, 'grim', 'wry'].flatMap(builtInPhrases);
  const { phrases, births } = compilePhrasebook(files, []).book;

  it('has no mistake, and words and a tone for every outcome between bare names', () => {
    expect(proofread(phrases, files.map(readPhraseFile)).map(formatProblem)).toEqual([]);
    expect(wordless(phrases, OUTCOMES)).toEqual([]);
    expect(OUTCOMES.filter(({ branch }) => !settingOf(phrases, branch, 'tone'))).toEqual([]);
  });

  it('names each newborn differently', () => {
    const names = [...births.factions, ...births.people].map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });
});

it('says that a place changed hands, or how far a goal has come, only where a line claims it', () => {
  const lines = fantasy.flatMap((file) => readPhraseFile(file).added).map(({ text }) => text);
  const taken =
    /\b(took|wrested|lost|gained|gave up) \{(place|site|goal\.target)\}|\{(place|site)\} Falls/;
  const near = /halfway|well advanced|all but beaten|one more chance|last preparations/i;
  expect(lines.filter((text) => taken.test(text))).toEqual([]);
  expect(lines.filter((text) => near.test(text) && !/goal\.(stage|left)=/.test(text))).toEqual([]);
});

describe("a campaign's phrases", () => {
  const attack = rolls(roll('aggression', 'The Reed Kings', 'Millford', { outcome: 'lost' }));
  const fought = (text, settings = {}) =>
    marches(
      { ...STAGED, turns: 2, ...settings },
      { 'phrases/own.yaml': text, 'turns/1.yaml': attack, 'turns/2.yaml': attack },
    );
  const leads = (text, settings) => issuesOf(fought(text, settings)).map(([lead]) => lead.text);

  it('join the built-in ones', () => {
    const ours = leads('intrigue.aggression.lost.deed: Pies were thrown.');
    expect(ours.map((text) => text.startsWith('Pies')).sort()).toEqual([false, true]);
  });

  it('can take their place', () => {
    for (const text of leads('replace:\n  intrigue.aggression.lost.deed: Pies were thrown.'))
      expect(text).toMatch(/^Pies were thrown\./);
  });

  it('tell an angle with its own headline and detail, and the detail only once', () => {
    const text = `
drop: [intrigue.aggression.lost.deed]
intrigue.aggression.lost.angles.pies: { headline: Pies, deed: Pies flew., detail: One was hot. }`;
    const [[first], [second]] = issuesOf(fought(text));
    expect(first).toMatchObject({
      headline: 'Pies',
      text: expect.stringMatching(/^Pies flew\..* One was hot\.$/s),
    });
    expect(second.text).not.toContain('hot');
  });

  it('know the outcome as "tone", and the setting as "mood"', () => {
    const text =
      'replace:\n  intrigue.aggression.lost.deed: ["* (tone=loss, mood=grim) Woe.", Well.]';
    expect(leads(text, { tone: 'grim' })[0]).toMatch(/^Woe\./);
    expect(leads(text)[0]).toMatch(/^Well\./);
  });

  it('can bring another language', () => {
    const text = `
replace:
  grammar: { headlines: sentence case, and: und }
  date.on: am {day.digits}. {month}
  paper: { dateline: '{month} im Jahr {year}', title: 'Bote von {title}' }
  intrigue.aggression.lost:
    headline: "{target greift|greifen} wieder an"
    deed: "{when} kämpfte {target}."`;
    const files = fought(text, { title: 'Moorland', language: 'de' });
    const { edition, problems } = composeEdition(files);
    expect(problems).toEqual([]);
    expect(edition.months[0].dateline).toBe('January im Jahr 1');
    expect(edition.newsletter.title).toBe('Bote von Moorland');
    expect(issuesOf(files)[0][0]).toMatchObject({
      headline: 'Millford greift wieder an',
      text: expect.stringMatching(/^Am 9\. January kämpfte Millford\./),
    });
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

  it('are told what to write for a part that the news does not have, and serve without it', () => {
    const text = `replace:
  intrigue.aggression.lost:
    deed: Pies were thrown.
    recall: '{@whose} pie fight'
    why: It was for {cause} {cause.when}.
    stakes: (bouts) Not again.
quiet.local.deed: A pig got out.`;
    expect(problemsIn(text)).toMatchSnapshot();
    expect(leads(text)[0]).toMatch(/^Pies were thrown\./);
  });

  it('are left out while they have an error', () => {
    const { book } = compilePhrasebook(fantasy, [own('replace:\n  folk: Pies {')]);
    expect(book.phrases.list('folk')).toContain('a carter');
  });

  it('may not include themselves', () => {
    expect(problemsIn('story.voice: "{@a}"\na: "{@b}"\nb: |\n  Fine.\n  Not {@a}.')).toEqual([
      'phrases/own.yaml:5  This phrase includes itself (a → b → a). Take out one {@…}.',
    ]);
  });

  it('may not multiply without end', () => {
    const levels = Array.from({ length: 15 }, (_, n) => `p${n}: "${`{@p${n + 1}}`.repeat(9)}"`);
    expect(problemsIn(['story.voice: "{@p0}"', ...levels, 'p15: ha'].join('\n'))[0]).toContain(
      'too many other phrases',
    );
  });

  it.each(['left', 'ruin'])('may give any outcome its own "%s"', (part) => {
    expect(problemsIn(`intrigue.usurp.won.${part}: It is over.`)).toEqual([]);
  });

  it('get a warning where nothing would print them', () => {
    expect(problemsIn('intrigue.usurp.wno.deed: Oops.')).toEqual([
      expect.stringMatching(/Warning: No story asks for "intrigue.usurp.wno.deed".*lost, .*won/),
    ]);
  });

  it('get a warning where they leave an outcome without words, and it is still told', () => {
    const text = 'drop: [intrigue.aggression.lost.deed]';
    expect(problemsIn(text)).toEqual([
      expect.stringContaining('leaves "intrigue.aggression.lost.deed" without a line'),
    ]);
    expect(leads(text)[0]).toContain('between the Reed Kings and Millford');
  });
});

it('says that the news will be in English, until an issue is out', () => {
  const files = marches({ ...STAGED, language: 'pt-BR' });
  const notes = () => composeEdition(files).problems.map(({ message }) => message);
  expect(notes()).toEqual([expect.stringContaining('the news will be in English')]);
  lockTurns(reviewCampaign(files));
  expect(notes()).toEqual([]);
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
