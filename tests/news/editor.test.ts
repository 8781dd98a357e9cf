import { describe, expect, it } from 'vitest';
import { compilePhrasebook, storylines, tell } from '../../src/lib/news/index.ts';
import { Calendar, FAMILIAR_CALENDAR } from '../../src/rules/calendar.ts';
import { builtInFiles } from './phrase-files.ts';
import { CASTINGS, rehearse, topicsOf } from './rehearsal.ts';
import * as on from './stage.ts';

const { book } = compilePhrasebook(builtInFiles('fantasy'), []);
const issuesOf = (events, more?) => tell(on.stage(events, more), book);
const crier = ({ stories }) => stories.filter(({ channel }) => channel === 'crier');
const recalls = ({ body }) =>
  body.flatMap(({ children }) => children).filter(({ type }) => type === 'recall');

const raid = (turn, more = {}) =>
  on.event('intrigue.aggression.won', turn, {
    actor: on.GUILD,
    target: on.KINGS,
    place: on.HOLT,
    ...more,
  });
const reprisal = (turn, cause, more = {}) =>
  on.event('agendas.revenge.avenged', turn, {
    actor: on.KINGS,
    target: on.GUILD,
    cause: cause.key,
    ...more,
  });

/** Every outcome that players can hear of, a few days apart. */
const everything = on.TOLD_OUTCOMES.map((outcome, index) => {
  const staged = rehearse(
    outcome,
    CASTINGS[index % 4],
    1 + Math.floor(index / 9),
    topicsOf(outcome.branch)[0] ?? null,
  );
  return { ...staged, key: `event ${index}`, day: staged.day - 8 + 3 * (index % 9) };
});

describe('the page', () => {
  it('tells every event once, and has one lead', () => {
    const issues = issuesOf(everything);
    const told = issues.flatMap(({ stories }) =>
      stories.filter(({ channel }) => channel !== 'gossip'),
    );
    expect(told.flatMap(({ events }) => events).sort()).toEqual(
      everything.map(({ key }) => key).sort(),
    );
    for (const { stories } of issues)
      expect(stories.filter(({ rank }) => rank === 'lead')).toEqual([stories[0]]);
    const ids = issues.flatMap(({ stories }) => stories.map(({ id }) => id));
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('leads with what changed most, and says what changed hands', () => {
    const small = on.event('intrigue.respect.gained', 1, { actor: on.ABBEY, day: 2 });
    const fall = raid(1, {
      fallen: [on.KINGS],
      transfers: [{ place: on.BRIDGE, from: on.KINGS, to: on.GUILD }],
    });
    const [lead] = issuesOf([small, fall])[0].stories;
    expect(lead.events).toEqual([fall.key]);
    expect(on.textOf(lead)).toContain('Tollen Bridge');
  });

  it('has a deck that speaks of the lead', () => {
    for (const { stories } of issuesOf([1, 2, 3, 4].map((turn) => raid(turn)))) {
      expect(on.read(stories[0].deck)).toMatch(/Guild|Reed Kings/);
    }
  });

  it("gives each faction's sheet a line from its own side", () => {
    const { lately } = issuesOf([raid(1)])[0].stories[0];
    expect(lately.map(({ faction, text }) => [faction, on.read(text)])).toEqual([
      [on.GUILD.ref, 'Attacked the Reed Kings at Withy Holt, and won.'],
      [on.KINGS.ref, 'Was attacked and beaten by the Salt Guild at Withy Holt.'],
    ]);
  });

  it('folds an exchange of blows into one story', () => {
    const first = raid(1, { day: 3 });
    expect(crier(issuesOf([first, reprisal(1, first, { day: 20 })])[0])[0].events).toHaveLength(2);
  });

  it('opens a feud with its chief event, then what led up to it, then what followed', () => {
    const prize = {
      place: on.BRIDGE,
      transfers: [{ place: on.BRIDGE, from: on.KINGS, to: on.GUILD }],
    };
    const [lead] = issuesOf([
      raid(1, { day: 1 }),
      raid(1, { day: 10, ...prize }),
      raid(1, { day: 19 }),
    ])[0].stories;
    expect(
      on
        .textOf(lead)
        .match(/the (second|eleventh|twentieth)\b/g)
        .slice(0, 3),
    ).toEqual(['the eleventh', 'the second', 'the twentieth']);
  });

  it('sums up a month of even blows, and then tells them in order', () => {
    const blows = [1, 10, 19].map((day) => raid(1, { day }));
    const [story] = crier(issuesOf(blows)[0]);
    const text = on.textOf(story);
    expect(text.split('.')[0]).toMatch(/January|busy month/);
    expect(text.match(/the (second|eleventh|twentieth)\b/g)).toEqual([
      'the second',
      'the eleventh',
      'the twentieth',
    ]);
  });

  it('gives an event that the GM rewrites a story of its own', () => {
    const first = raid(1, { day: 3 });
    const stories = crier(issuesOf([first, reprisal(1, first, { day: 20, rewritten: true })])[0]);
    expect(stories.map(({ events }) => events.length).filter(Boolean)).toEqual([1, 1]);
  });

  it("prints the GM's sentence as it stands, and once", () => {
    const text = ['the {bridge} *fell*'];
    const events = ['world.adjust.down', 'world.status.veiled'].map((branch) =>
      on.event(branch, 1, { actor: on.GUILD, text }),
    );
    expect(crier(issuesOf(events)[0]).map(on.textOf).join().split(text[0])).toHaveLength(2);
  });

  it('gathers the later appeals of a busy month into one notice', () => {
    const asks = [1, 2, 3, 4, 5].map((day) =>
      on.event('agendas.recruit.help', 1, { actor: on.GUILD, member: on.WREN, day }),
    );
    const hooks = issuesOf(asks)[0].stories.filter(({ channel }) => channel === 'hook');
    expect(hooks.map(({ events }) => events.length)).toEqual([1, 1, 3]);
  });

  it('keeps a letter private', () => {
    const letter = on.event('moves.confide.own', 1, {
      actor: on.GUILD,
      member: on.WREN,
      topic: 'recruit',
    });
    const telling = issuesOf([letter])[0].stories.filter(({ events }) =>
      events.includes(letter.key),
    );
    expect(telling).toMatchObject([{ private: true, to: on.WREN.ref, about: [] }]);
  });

  it("puts a day's confidences in one letter", () => {
    const roles = { actor: on.GUILD, target: on.KINGS, member: on.WREN };
    const plans = [
      on.event('moves.confide.own', 1, { ...roles, topic: 'recruit' }),
      on.event('moves.confide.aimed', 1, { ...roles, topic: 'sabotage' }),
    ];
    const letters = issuesOf(plans)[0].stories.filter((story) => story.private);
    expect(letters.map(({ events }) => events)).toEqual([plans.map(({ key }) => key)]);
  });

  it('is filled in a month when nothing happens, though factions have only names', () => {
    for (const issue of issuesOf([], { turns: 6, world: on.BARE })) {
      expect(crier(issue).length).toBeGreaterThanOrEqual(2);
      expect(issue.stories[0].rank).toBe('lead');
      expect(issue.stories.filter(({ channel }) => channel === 'gossip')).toHaveLength(4);
    }
  });

  it('has all four channels where there are people and a party', () => {
    const channels = issuesOf([raid(1)])[0].stories.map(({ channel }) => channel);
    expect([...new Set(channels)]).toEqual(['crier', 'briefing', 'hook', 'gossip']);
  });

  it('ranks nobody where players see no stats', () => {
    expect(issuesOf([])[0].standings.map(({ words }) => words)).toEqual(
      Array(3).fill('Holding steady'),
    );
    expect(issuesOf([], { stats: 'none' })[0].standings).toEqual([]);
  });
});

describe('memory', () => {
  const first = raid(1);
  const feud = [first, reprisal(3, first)];

  it('names what a story answers, and links to it', () => {
    const [january, , march] = issuesOf(feud);
    expect(recalls(march.stories[0])).toMatchObject([{ turn: 1, story: january.stories[0].id }]);
    expect(on.textOf(march.stories[0])).toContain('in January');
  });

  it('dates an event in a festival by the festival', () => {
    const month = (name, days, festival = false) => ({ name, days, festival, leap: [] });
    const calendar = new Calendar({
      ...FAMILIAR_CALENDAR,
      months: [month('Sow', 30), month('The Eclipse', 5, true)],
    });
    const late = raid(1, { day: 32 });
    const span = calendar.spanOf(1);
    const [issue] = issuesOf([late], { calendar, month: () => ({ span, until: span.last }) });
    expect(on.textOf(issue.stories[0])).toMatch(/n the third day of the Eclipse/);
  });

  it('counts repeats within the year', () => {
    const issues = issuesOf([1, 2, 3, 13].map((turn) => raid(turn)));
    expect(on.textOf(issues[2].stories[0])).toMatch(/third|three/);
    expect(on.textOf(issues[12].stories[0])).not.toMatch(/this year/);
  });

  it("recalls the campaign's history", () => {
    const past = {
      day: -800,
      precision: 'year',
      text: ['The dyke broke.'],
      name: [],
      about: [on.KINGS.ref],
    };
    expect(on.textOf(issuesOf([first], { history: [past] })[0].stories[0])).toContain(
      'The dyke broke.',
    );
  });

  it('makes a storyline of a chain of causes', () => {
    const issues = issuesOf(feud);
    const [line, ...rest] = storylines(
      on.stage(feud),
      book,
      new Map(issues.map((issue) => [issue.turn, issue])),
    );
    expect(rest).toEqual([]);
    expect(line.stories).toEqual([issues[0].stories[0].id, issues[2].stories[0].id]);
    expect(on.read(line.title)).toMatch(/Guild.*Reed Kings/);
  });
});

describe('printed history', () => {
  const whole = issuesOf(everything);

  it('is the same however many turns follow', () => {
    expect(issuesOf(everything, { turns: 4 })).toEqual(whole.slice(0, 4));
  });

  it('goes on from locked months as it would have from open ones', () => {
    const month = (turn) => ({
      told: turn <= 5 ? JSON.parse(JSON.stringify(whole[turn - 1])) : null,
    });
    expect(issuesOf(everything, { month })).toEqual(whole.slice(5));
  });

  it('keeps the words of a deed and a rumor as the month goes on', () => {
    const until = everything[22].day;
    const sofar = everything.filter(({ day }) => day <= until);
    const early = issuesOf(sofar, { month: (turn) => (turn === 3 ? { until } : {}) })[2].stories;
    expect(early.length).toBeGreaterThan(3);
    for (const story of early) {
      const later = whole[2].stories.find(({ id }) => id === story.id);
      expect(story.day).toBeLessThanOrEqual(until);
      expect(later.events).toEqual(expect.arrayContaining([...story.events]));
      if (later.events.length > story.events.length) continue;
      expect(later.headline).toEqual(story.headline);
      expect(on.textOf(later).split('. ')[0].slice(0, 40)).toBe(
        on.textOf(story).split('. ')[0].slice(0, 40),
      );
    }
  });
});

describe('gossip', () => {
  const raids = Array.from({ length: 24 }, (_, index) => raid(index + 1));
  const rumorsOf = (issues) =>
    issues.flatMap(({ stories }) => stories.filter(({ channel }) => channel === 'gossip'));

  it("follows the GM's mix", () => {
    const share = (gossip, truth) => {
      const rumors = rumorsOf(issuesOf(raids, { gossip: { count: 5, ...gossip } }));
      expect(rumors).toHaveLength(120);
      return rumors.filter((rumor) => rumor.truth === truth).length / rumors.length;
    };
    expect(share({ true: 0, distorted: 1, false: 0 }, 'distorted')).toBe(1);
    expect(share({ true: 3, distorted: 0, false: 1 }, 'true')).toBeCloseTo(0.75, 0.7);
  });

  it('alone tells an event that is marked for it, and the paper never cites it', () => {
    const hushed = raid(1, { gossipOnly: true });
    const [january, february] = issuesOf([hushed, reprisal(2, hushed)]);
    const telling = january.stories.filter(({ events }) => events.includes(hushed.key));
    expect(telling).toMatchObject([{ channel: 'gossip', truth: 'true' }]);
    expect(on.textOf(february.stories[0])).not.toMatch(/January|last month|second/);
  });

  it('deals each rumor of the settings once', () => {
    const rumors = ['One.', 'Two.', 'Three.'].map((text, index) => ({
      ...{ key: text, source: `rumors/${index}`, day: null, text: [text] },
      ...{ speaker: [], place: null, truth: 'false', about: [] },
    }));
    const dealt = issuesOf([], { turns: 5, rumors }).map((issue) =>
      rumorsOf([issue])
        .filter(({ source }) => source)
        .map(on.textOf),
    );
    expect(dealt).toEqual([['One.'], ['Two.'], ['Three.'], [], []]);
  });
});
