// Imports other people's files, builds them, and checks the answers in the samples' README.
// Usage: npx tsx .ci/samples.mjs SAMPLES, after `npm run compile`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';
import { setSetting } from '../src/lib/campaign/edit.ts';
import { loadCampaign } from '../src/lib/campaign/load.ts';

const samples = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), 'hearsay-samples-'));

const hearsay = (...words) =>
  execFileSync(process.execPath, ['bin/hearsay.js', ...words], { encoding: 'utf8', stdio: 'pipe' });

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => join(folder, file));

function imported(what, source, ...flags) {
  const into = join(scratch, basename(source).replace(/\..*/, '') + flags.length);
  hearsay('import', what, join(samples, source), '--into', into, ...flags);
  hearsay('check', into, '--strict');
  hearsay('build', into);
  const { campaign } = loadCampaign(into);
  assert.equal(campaign.settings.turns, 0);
  process.stdout.write(`${[source, ...flags].join(' ')} imports and builds.\n`);
  return { campaign, into, dist: join(into, 'dist') };
}

/** The words of every page, feed and PDF that players get. */
function published(dist) {
  const pages = filesIn(dist, /\.(html|xml)$/).map((file) =>
    readFileSync(file, 'utf8').replace(/<(script|style)[^]*?<\/\1>|<[^>]*>/g, ' '),
  );
  const pdfs = filesIn(dist, /\.pdf$/).map((file) =>
    execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' }),
  );
  return [...pages, ...pdfs].join(' ').replace(/\s+/g, ' ');
}

function checkVault() {
  const { campaign, dist, into } = imported('obsidian', 'vault', '--public', '.');
  const notes = filesIn(join(samples, 'vault'), /\.md$/);
  const nameOf = (note) => basename(note, '.md').replace(' (Faction)', '');
  const kinds = { places: '01 World', factions: '02 Factions', people: '04 NPCs' };
  // Leaders and seats that have no note are entries too.
  const record = JSON.parse(readFileSync(join(into, '.hearsay/imports.json'), 'utf8'));
  const named = record.entries
    .filter(({ source }) => !source.endsWith('.md'))
    .map(({ ref }) => ref);
  const entries = [];
  for (const [kind, folder] of Object.entries(kinds)) {
    const expected = notes.filter((note) => note.includes(folder)).map(nameOf);
    const noted = campaign[kind].filter(({ ref }) => !named.includes(ref));
    assert.deepEqual(noted.map(({ name }) => name).sort(), expected.sort());
    entries.push(...noted);
  }
  assert.equal(entries.length, 87);

  const text = published(dist);
  const secrets = notes.filter((note) => note.includes('Secret Factions')).map(nameOf);
  assert.equal(secrets.length, 9);
  for (const secret of secrets) {
    assert.equal(entries.find(({ name }) => name === secret).secrecy, 'secret', secret);
    assert.ok(!text.includes(secret.replace(/^The /, '')), `Players can read "${secret}".`);
  }
  for (const name of notes.filter((note) => note.includes('Public Factions')).map(nameOf))
    assert.ok(text.includes(name), `Players cannot read "${name}".`);
  assert.ok(text.includes('a disciplined kingdom-wide military order'));
  const litter =
    /GM Notes|For secrets, planned|dataview|dv\.view|file\.(link|name)|(INPUT|VIEW)\[|meta-bind|\[\[|\]\]|\[!|%%|A script for the GM/i;
  assert.equal(litter.exec(text)?.[0], undefined);

  const issues = played(into, 3);
  const news = issues.join(' ');
  const told = (names) => names.filter((name) => news.includes(name.replace(/^The /, '')));
  const open = campaign.factions.filter(({ secrecy }) => secrecy === 'public');
  assert.ok(told(open.map(({ name }) => name)).length >= 6, 'The news names few factions.');
  assert.ok(told(campaign.places.map(({ name }) => name)).length >= 3, 'It names few places.');
  const goals = open.flatMap(({ goals }) => goals.map(({ name }) => name));
  assert.ok(told(goals).length >= 2, 'It names few goals.');
  assert.deepEqual(told(secrets), []);
}

/** Plays some turns, and returns the news of each. */
function played(into, turns) {
  setSetting(into, 'turns', turns);
  return Array.from({ length: turns }, (_, at) => hearsay('news', into, '--turn', String(at + 1)));
}

function checkMap() {
  const { campaign, into, dist } = imported('azgaar', 'azgaar/mones-full-1.97.json');
  const { factions, places, settings } = campaign;
  assert.deepEqual([factions.length, places.length], [5, 121]);
  const state = (name) => factions.find((faction) => faction.name === name);
  const stance = (from, to) => state(from).attitudes.find(({ id }) => id === state(to).id)?.is;
  assert.equal(places.find(({ id }) => id === state('Wickhampia').seat.id).name, 'Searing');
  assert.deepEqual(
    [stance('Ormscast', 'Conzia'), stance('Conzia', 'Ormscast')],
    ['hostile', 'hostile'],
  );
  assert.deepEqual(
    [stance('Tlaughel', 'Conzia'), stance('Conzia', 'Punguk')],
    ['friendly', 'friendly'],
  );
  assert.equal(settings.terrain.points.length, 877);
  for (const issue of played(into, 12))
    assert.ok(
      factions.some(({ name }) => issue.includes(name)),
      'An issue names no state.',
    );
  hearsay('build', into);
  assert.ok(published(dist).includes('Conzia-Ormscastian War'));
  process.stdout.write('The map plays a year, and builds.\n');
}

/** The sample marks no note as the players'. */
function checkUnmarkedVault() {
  const { factions, places, people } = imported('obsidian', 'vault').campaign;
  const entries = [...factions, ...places, ...people];
  assert.equal(entries.filter(({ secrecy }) => secrecy === 'secret').length, 87);
}

function checkCalendar(name) {
  const source = `calendars/${name}.json`;
  const { calendar } = imported('calendar', source).campaign;
  const { dynamic_data: now, static_data } = JSON.parse(
    readFileSync(join(samples, source), 'utf8'),
  );
  const { timespans } = static_data.year_data;
  const month = calendar.shape.months.findIndex(
    ({ name }) => name === timespans[now.timespan].name,
  );
  const first = calendar.dayOf({
    year: static_data.settings.year_zero_exists ? 0 : 1,
    month: 0,
    day: 1,
  });
  const today = calendar.dayOf({ year: now.year, month, day: now.day });
  assert.equal(today - first, now.epoch);
  return `${calendar.weekdayOf(today)} ${calendar.format(today)}`;
}

function checkTable() {
  const { campaign, dist } = imported('csv', 'tables/factions.csv');
  const { factions, people, places } = campaign;
  assert.deepEqual([factions.length, people.length, places.length], [3, 2, 3]);
  assert.equal(factions.filter(({ leader }) => leader).length, 2);
  const text = published(dist);
  for (const name of ['Highcastle, Old and New', 'Żelazna Straż', 'Řehoř Őrség'])
    assert.ok(text.includes(name), name);
}

try {
  checkUnmarkedVault();
  checkVault();
  assert.equal(checkCalendar('gregorian'), 'Tuesday 1 February 2022');
  checkCalendar('imperial');
  checkTable();
  checkMap();
  process.stdout.write('The samples give the right answers.\n');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
