import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { deskOn } from './desk.ts';

const marsh = (more = {}, settings = 'turns: 2') => ({
  'campaign.yaml': `title: The Marsh\n${settings}\nrules: [intrigue, agendas, reputation]
party: { name: The Waders, members: [Ivo Sedge] }
rumors:
  - { text: The heron counts the boats., truth: false }
  - { text: The sluice key is under the font., secret: true }
places: [Reedby, Highbank, Saltcote, The Sluice]
factions:
  - { name: The Eel Catchers, seat: Reedby, leader: Maud, goals: [take the Sluice] }
  - { name: The Dyke Wardens, seat: Highbank, holds: [The Sluice], goals: [drain the mere] }
  - { name: The Salters, seat: Saltcote, goals: [win over the Dyke Wardens] }
  - { name: The Drowned Choir, secret: true, goals: [raise the bell] }
people: [Maud]
`,
  ...more,
});

async function deskWithPaper(...campaign) {
  const desk = deskOn(marsh(...campaign));
  const paper = async (turn) => (await desk.call('paper', { turn })).result;
  return { ...desk, paper, turnFile: (turn) => parse(desk.text(`turns/${turn}.yaml`)) };
}

/** More factions at odds, so that each issue has stories that are unrelated. */
const UPLANDS = {
  'places/uplands.yaml': '[Fell, Tarn, Scree]',
  'factions/uplands.yaml': `
- { name: The Fell Riders, holds: [Fell], goals: [take Tarn], attitudes: { The Tarn Folk: hostile } }
- { name: The Tarn Folk, holds: [Tarn, Scree], goals: [find the drowned crown] }
`,
};

const wordsOf = ({ headline, paragraphs }) => [headline, ...paragraphs].join('\n');

describe('editing the paper', () => {
  test('the GM’s words stay text in the rows of an event', async () => {
    const moles = 'name: Moles\ngoals: ["dig < delve & burrow"]\n';
    const { paper } = await deskWithPaper({ 'factions/moles.yaml': moles });
    const rows = (await paper(1)).events.map(({ rowsHtml }) => rowsHtml).join('');
    expect(rows).toContain('<dt>Changes</dt><dd><p>Moles: “dig &#60; delve &#38; burrow”');
  });

  test('a veto is one line, and lifting it brings the same paper back', async () => {
    const { call, paper, turnFile } = await deskWithPaper();
    const before = await paper();
    const { event } = before.stories.find(({ draft }) => draft).draft;
    await call('veto', { turn: 2, event, vetoed: true });
    expect(turnFile(2)).toEqual({ veto: [event] });
    const after = await paper();
    expect(after.stories.flatMap(({ events }) => events)).not.toContain(event);
    expect(after.events.find(({ id }) => id === event).vetoed).toBe(true);
    await call('veto', { turn: 2, event, vetoed: false });
    expect(await paper()).toEqual(before);
  });

  test.each([2, 3])('a rewrite in turn %i changes no unrelated story', async (turn) => {
    const { call, paper } = await deskWithPaper(UPLANDS);
    const { stories } = await paper(turn);
    expect(stories.filter(({ draft, isKeyed }) => draft && !isKeyed).length).toBeGreaterThan(1);
    for (const [index, { draft, isKeyed }] of stories.entries()) {
      if (!draft || isKeyed) continue;
      const [{ event }, words] = [draft, { headline: 'My Headline', text: 'My words.' }];
      await call('rewrite', { turn, event, was: {}, words });
      const found = (await paper(turn)).stories.map(wordsOf);
      // What retells the event in Hearsay's words has to go, and a briefing may.
      const unrelated = stories.filter(
        ({ events, channel }) => !events.includes(event) && channel !== 'briefing',
      );
      expect(found[index]).toBe('My Headline\nMy words.');
      expect(found).toEqual(expect.arrayContaining(unrelated.map(wordsOf)));
      await call('rewrite', { turn, event, was: words, words: {} });
    }
  });

  test('a veto leaves the words of unrelated stories', async () => {
    const { call, paper } = await deskWithPaper(UPLANDS);
    // A story is unrelated if it has kept its rank, and its events fell as before.
    const markOf = ({ events }, { channel, rank, truth, events: told }) =>
      JSON.stringify([channel, rank, truth, events.filter(({ id }) => told.includes(id))]);
    let compared = 0;
    for (const turn of [1, 2, 3]) {
      const before = await paper(turn);
      for (const event of new Set(before.stories.flatMap(({ events }) => events[0] ?? []))) {
        await call('veto', { turn, event, vetoed: true });
        const after = await paper(turn);
        for (const story of before.stories.filter(({ events }) => events.length > 0)) {
          const same = after.stories.filter(
            (each) => markOf(after, each) === markOf(before, story),
          );
          // Whoever is spared by the veto may come into a story, as a leader who is not wounded.
          const { changes } = before.events.find(({ id }) => id === event);
          const spared = changes
            .map((line) => line.split(':')[0])
            .filter((name) => !wordsOf(story).includes(name));
          if (same.some((each) => spared.some((name) => wordsOf(each).includes(name)))) continue;
          if (same.length > 0) expect(same.map(wordsOf)).toContain(wordsOf(story));
          compared += same.length;
        }
        await call('veto', { turn, event, vetoed: false });
      }
    }
    expect(compared).toBeGreaterThan(2);
  });

  test('a story with no event can be vetoed and rewritten, and stays so when locked', async () => {
    const { call, paper, write } = await deskWithPaper();
    const { stories, events } = await paper();
    expect(stories.filter(({ draft, isOwn }) => !draft && !isOwn)).toEqual([]);
    const [gone, changed] = stories.filter(({ isKeyed }) => isKeyed);
    const [event, words] = [changed.draft.event, { text: 'Mine%%, you see%%.' }];
    await call('veto', { turn: 2, event: gone.draft.event, vetoed: true });
    await call('rewrite', { turn: 2, event, was: {}, words });
    const kept = stories.filter((story) => story !== gone);
    const others = (found) => found.filter(({ id }) => id !== changed.id).map(wordsOf);
    const chat = (await call('chat', { turn: 2 })).result.join('\n');
    expect(chat).toContain('Mine.');
    expect(chat).not.toContain(gone.paragraphs[0]);
    await call('next', { to: 3 });
    await call('rewrite', { turn: 2, event, was: words, words: { text: 'Corrected.' } });
    const locked = await paper(2);
    expect([locked.state, locked.events.length]).toEqual(['locked', events.length]);
    expect(others(locked.stories)).toEqual(others(kept));
    expect(locked.stories.find(({ id }) => id === changed.id).paragraphs).toEqual(['Corrected.']);
    expect((await call('overview')).result.problems).toEqual([]);
    write({ 'turns/3.yaml': 'rewrite: { 3-story-000000: Lost words. }\n' });
    expect((await call('overview')).result.problems[0].message).toMatch(/has changed or gone/);
  });

  test('a vetoed story stays out when it is reworded, and is listed in its words', async () => {
    const { call, paper, write, text } = await deskWithPaper();
    const byId = (a, b) => a.id.localeCompare(b.id);
    const keyed = (await paper()).stories.filter(({ isKeyed }) => isKeyed);
    const vetoed = keyed
      .map(({ draft, paragraphs }) => ({
        id: draft.event,
        summary: paragraphs.join(' '),
      }))
      .sort(byId);
    write({ 'turns/2.yaml': `veto: [${vetoed.map(({ id }) => id)}]\n` });
    expect((await paper()).vetoedStories.sort(byId)).toEqual(vetoed);
    write({ 'campaign.yaml': text('campaign.yaml').replace('Ivo Sedge', 'Una Rush') });
    const { stories, vetoedStories, idleVetoes } = await paper();
    expect(vetoedStories.sort(byId).map(({ id }) => id)).toEqual(vetoed.map(({ id }) => id));
    expect(vetoedStories).not.toEqual(vetoed);
    expect([...stories.filter(({ isKeyed }) => isKeyed), ...idleVetoes]).toEqual([]);
    // The desk's own edits drop the veto of a story that they do away with.
    for (const { id: event } of (await paper()).events.slice(0, 3))
      await call('veto', { turn: 2, event, vetoed: true }).then(({ problems = [] }) =>
        expect(problems.filter(({ message }) => message.includes('no story'))).toEqual([]),
      );
  });

  test.each([
    [2, 'error'],
    [3, 'warning'],
  ])('a veto of no story in turn %i is reported: %s', async (turn, severity) => {
    const file = `turns/${turn}.yaml`;
    const { call } = await deskWithPaper({ [file]: `veto:\n  - ${turn}-story-000000\n` });
    expect((await call('overview')).result.problems).toMatchObject([
      { file, line: 2, severity, message: expect.stringContaining('has no story') },
    ]);
  });

  test('each deed has a story of its own, even against a faction that falls', async () => {
    const deed = '  - { for: The Salters, against: The Eel Catchers }\n';
    const worded = '  - { for: The Salters, against: The Eel Catchers, text: A boat sank. }\n';
    const { paper } = await deskWithPaper({
      'turns/2.yaml': `deeds:\n${deed}${deed}${worded}${worded}adjust: [{ faction: The Eel Catchers, status: fallen, date: 20 }]\n`,
    });
    const { stories, events } = await paper();
    const deeds = events.map(({ id }) => id).filter((id) => id.includes('deed'));
    const told = stories
      .filter(({ channel }) => channel === 'crier')
      .map((story) => story.events.filter((id) => deeds.includes(id)).length);
    expect(told.filter(Boolean)).toEqual([1, 1, 1, 1]);
  });

  test('a story that is saved as it was offered reads the same', async () => {
    const { call, paper } = await deskWithPaper();
    const [lead] = (await paper()).stories;
    const { event, ...words } = lead.draft;
    expect(words.text).toContain('[[');
    expect(await call('rewrite', { turn: 2, event, was: {}, words })).toEqual({ result: null });
    expect(wordsOf((await paper()).stories[0])).toBe(wordsOf(lead));
    const stale = await call('rewrite', { turn: 2, event, was: {}, words: { text: 'Other.' } });
    expect(stale.problems[0].message).toMatch(/rewritten elsewhere/);
  });

  test('a reroll counts up, and drops what was overruled in the old draw', async () => {
    const { call, paper, turnFile } = await deskWithPaper({ 'turns/2.yaml': 'reroll: true\n' });
    const { events } = await paper();
    await call('veto', { turn: 2, event: events.at(-1).id, vetoed: true });
    await call('reroll', { turn: 2 });
    expect(turnFile(2)).toEqual({ reroll: 2 });
    expect((await paper()).events).not.toEqual(events);
  });

  test('a veto of a cause takes the veto of its effect along, but never a rewrite', async () => {
    const deed = 'deeds: [{ for: The Salters, against: The Eel Catchers, major: true }]\n';
    const { call, edit, paper, turnFile } = await deskWithPaper({ 'turns/2.yaml': deed });
    const { events } = await paper();
    const effect = events.find(({ cause }) => cause?.includes('deed'));
    const [cause, words] = [{ turn: 2, event: effect.cause, vetoed: true }, { text: 'Mine.' }];
    await call('rewrite', { turn: 2, event: effect.id, was: {}, words });
    expect((await call('veto', cause)).problems[0].message).toMatch(/Remove that rewrite first/);
    await call('rewrite', { turn: 2, event: effect.id, was: words, words: {} });
    await call('veto', { turn: 2, event: effect.id, vetoed: true });
    await call('veto', cause);
    expect(turnFile(2).veto).toEqual([effect.cause]);
    expect((await edit('turns/2', { deeds: [] })).problems).toBeUndefined();
    expect(turnFile(2)?.veto).toBeUndefined();
  });

  test('a mistyped veto for the turn ahead shows at its field, and can be lifted', async () => {
    const { call, paper } = await deskWithPaper({ 'turns/3.yaml': 'veto: [3-strugle]\n' });
    const problems = async () => (await call('overview')).result.problems;
    expect(await problems()).toMatchObject([{ form: 'turns/3', path: ['veto', 0] }]);
    expect((await paper(3)).idleVetoes).toEqual(['3-strugle']);
    await call('veto', { turn: 3, event: '3-strugle', vetoed: false });
    expect(await problems()).toEqual([]);
  });

  test('a climax waits at the top a turn before it comes, and a veto stops it', async () => {
    const adjust = 'adjust: [{ faction: The Eel Catchers, clock: 4 }]\n';
    const { call, paper } = await deskWithPaper({ 'turns/3.yaml': adjust });
    const point = (await paper()).coming.find(({ types }) => types.includes('climax'));
    expect(point).toMatchObject({ turn: 3, effects: ['The Sluice passes to the Eel Catchers.'] });
    await call('veto', { turn: 3, event: point.event, vetoed: true });
    expect((await paper()).coming).not.toContainEqual(point);
  });
});

describe('at the table', () => {
  test.each([
    ['before the news is out', 2],
    ['after it is out', 3],
  ])('ticks %s are one line, and change nothing that players have', async (_, into) => {
    const { call, turnFile } = await deskWithPaper();
    if (into === 3) await call('chat', { turn: 2 });
    const { turn, day, clocks } = (await call('table')).result;
    const { faction, factionName, filled } = clocks.toSorted((a, b) => a.filled - b.filled)[0];
    for (const by of [1, 1, -1]) await call('tick', { turn, day, faction, by });
    expect(turnFile(into).adjust).toMatchObject([{ faction: factionName, clock: filled + 1 }]);
    expect((await call('table')).result.clocks).toContainEqual(
      expect.objectContaining({ faction, filled: filled + 1 }),
    );
    expect((await call('afterGame')).result.printings).toEqual([]);
  });

  test('an ask is recorded with its dice, and no secret rumor can be rolled', async () => {
    const { call, folder, text, turnFile } = await deskWithPaper();
    const { askForm, rumors } = (await call('table')).result;
    const { id, name } = askForm.factions.at(-1);
    const { result } = await call('ask', { of: id, for: 'a punt', scale: 1 });
    expect(turnFile(2)).toMatchObject({ asks: [{ of: name, for: 'a punt', scale: 1 }] });
    expect(result.rolls.length).toBeGreaterThan(0);
    expect(text('turns/2.yaml').match(/^#/gm)).toHaveLength(1);
    expect(readdirSync(join(folder, 'turns'))).toEqual(['2.yaml']);
    expect(rumors.length).toBeGreaterThan(0);
    expect(JSON.stringify(rumors)).not.toContain('under the font');
  });
});

describe('unlocking', () => {
  async function lockedDesk() {
    const desk = await deskWithPaper();
    await desk.call('lock');
    const overview = async () => (await desk.call('overview')).result;
    const undo = async () =>
      desk.call('undo', { id: (await overview()).changes.at(-1).id, undone: true });
    return { ...desk, overview, undo };
  }

  test('frees a turn but no earlier one, and undo locks it again', async () => {
    const { call, paper, text, undo } = await lockedDesk();
    const [locked, file] = [await paper(2), text('chronicle/2.yaml')];
    expect((await call('unlock', { from: 3 })).problems[0].message).toMatch(
      /last locked turn is 2/,
    );
    await call('unlock', { from: 2 });
    expect([(await paper(1)).state, (await paper(2)).state]).toEqual(['locked', 'open']);
    await undo();
    expect([await paper(2), text('chronicle/2.yaml')]).toEqual([locked, file]);
  });

  test('works on a damaged turn', async () => {
    const { call, paper, write, overview } = await lockedDesk();
    write({ 'chronicle/2.yaml': 'format: 2\n' });
    expect((await overview()).problems[0].message).toContain('"hearsay unlock');
    await call('unlock', { from: 2 });
    expect((await paper(2)).state).toBe('open');
  });

  test('goes ahead although a veto then names no event', async () => {
    const { call, paper, write, overview, undo } = await lockedDesk();
    write({ 'turns/2.yaml': 'veto: [2-attack-nobody]\n' });
    expect(await call('unlock', { from: 2 })).toEqual({ result: null });
    expect((await overview()).problems[0].message).toMatch(/has no event/);
    await undo();
    expect((await paper(2)).state).toBe('locked');
  });
});

describe('moving on', () => {
  test.each(['printed', 'now'])('changed news waits for a choice: as %s', async (choice) => {
    const { call, paper, folder } = await deskWithPaper();
    const printed = await paper();
    await call('chat', { turn: 2 });
    expect((await call('afterGame')).result.open).toBe(3);
    await call('veto', { turn: 2, event: printed.stories[0].draft.event, vetoed: true });
    const now = await paper();
    expect((await call('next', { to: 3 })).problems).toHaveLength(1);
    expect(existsSync(join(folder, 'chronicle'))).toBe(false);
    const [{ number }] = (await call('afterGame')).result.printings;
    await call('next', { to: 3, keep: choice === 'now' ? 'now' : number });
    const locked = await paper(2);
    expect(locked.state).toBe('locked');
    expect((await call('overview')).result.problems).toEqual([]);
    expect(locked.stories.map(wordsOf)).toEqual({ printed, now }[choice].stories.map(wordsOf));
    expect((await call('reroll', { turn: 2 })).problems[0].message).toMatch(/locked/);
  });

  test('a second click skips no turn, and undo goes back', async () => {
    const { call, text } = await deskWithPaper({}, 'turns: 0');
    await call('next', { to: 1 });
    const before = text('campaign.yaml');
    await Promise.all([call('next', { to: 2 }), call('next', { to: 2 })]);
    const { turn, changes } = (await call('overview')).result;
    expect([turn, changes.length]).toEqual([2, 2]);
    await call('undo', { id: changes.at(-1).id, undone: true });
    expect(text('campaign.yaml')).toBe(before);
    expect((await call('paper')).result).toMatchObject({ turn: 1, state: 'open' });
  });

  test.each(['turns: 0', 'today: 12 February 1', 'turns: 1\nturn: session'])(
    'each screen can be read under %s',
    async (settings) => {
      const { call } = await deskWithPaper({}, settings);
      for (const name of ['afterGame', 'paper', 'table', 'handouts'])
        expect((await call(name)).problems).toBeUndefined();
    },
  );
});

test('the wiki is built only as it was listed, and downloads hold nothing else', async () => {
  const { call, request, write } = await deskWithPaper({}, 'turns: 1');
  const listed = async () => (await call('handouts')).result.firstSeen;
  const seen = await listed();
  expect((await request('/@desk/download/wiki.zip')).status).toBe(404);
  write({ 'lore/eels.md': 'They walk at night.\n' });
  expect((await call('build', { seen })).problems[0].message).toMatch(/has changed/);
  const { progress } = await call('build', { seen: await listed() });
  expect(progress).toContain('Drawing the pages and PDFs');
  expect(await listed()).toEqual([]);
  write({ 'dist/notes.txt': 'Mine.', 'handouts/notes.pdf': 'Mine.' });
  const zip = await (await request('/@desk/download/wiki.zip')).arrayBuffer();
  const files = unzipSync(new Uint8Array(zip));
  expect(Object.keys(files)).toContain('news/1/index.html');
  expect(Object.keys(files)).not.toContain('notes.txt');
  expect(Buffer.concat(Object.values(files)).toString()).not.toMatch(/Drowned Choir|@desk/);
  expect((await request('/@desk/download/players/notes.pdf')).status).toBe(404);
});
