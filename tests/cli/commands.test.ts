import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { escaped, markdownProse } from '../../src/lib/publish/markdown.ts';
import { forecastOf } from '../../src/lib/chronicle/forecast.ts';
import { openCampaign } from '../../src/lib/edition/open.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { roll, vale } from '../vale.ts';
import { hearsay, ok } from './hearsay.ts';

const usurp = () =>
  vale(({ turns }) => {
    turns[1] = {
      intrigue: { rolls: [{ table: 13, faction: 'kings', against: 'guild', dice: [4, 2] }] },
    };
  });

it('gives its version and its help', () => {
  const { version } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  expect(ok('--version').out).toBe(`${version}\n`);
  expect(ok('print', '--help').out).toContain('--only <kind>');
});

it.each([
  [[]],
  [['bulid']],
  [['news', '--turn', 'x']],
  [['unlock']],
  [['lock', '--as-now', '--as-printed']],
  [['init', 'nowhere', '--rules', 'chess']],
])('a wrong call exits with 2: %j', (args) => {
  expect(hearsay(args, { cwd: campaignFolder() })).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringMatching(/\S/),
  });
});

describe('check', () => {
  it('gives every problem at once, on standard error, and exits with 1', () => {
    const folder = campaignFolder({
      'campaign.yaml': 'title: T\nplaces: [Brinehold]\nfactions:\n  - {name: A, seat: Brinhold}\n',
      'turns/1.yaml': 'reroll: many\n',
      'chronicle/1.yaml': 'format: 9\n',
    });
    const { status, out, err } = hearsay(['check'], { cwd: folder });
    expect([status, out]).toEqual([1, '']);
    expect(err).toMatch(
      /^campaign.yaml:4:21 {2}.*Did you mean "Brinehold"\?\nchronicle\/1.yaml .*\nturns\/1.yaml:1:9 .*\n3 problems/,
    );
  });

  it('fails on a warning only with --strict, and writes nothing', () => {
    const folder = campaignFolder({
      'campaign.yaml': 'title: T\nsummary: See [[Nothing]].\nfactions: [Guild]\n',
    });
    expect(ok('check', folder).err).toContain('Warning');
    const { status, out } = hearsay(['check', folder, '--strict', '--json']);
    expect([status, JSON.parse(out)]).toMatchObject([1, { ok: false, problems: [{ line: 2 }] }]);
    expect(readdirSync(folder)).toEqual(['campaign.yaml']);
  });
});

it('simulate --json has the shape that is promised', () => {
  const { start, turns } = JSON.parse(ok('simulate', usurp().folder, '--turns', '1', '--json').out);
  expect(start.kings).toEqual({ status: 'active', intrigue: { presence: 3, power: 3 } });
  expect(turns).toHaveLength(1);
  const [event] = turns[0].events;
  expect(event).toMatchObject({
    id: '1-usurp-kings-guild',
    system: 'intrigue',
    kind: 'usurp',
    cause: null,
    factions: ['kings', 'guild'],
    rolls: [
      { for: 'table', sides: 20, faces: [13] },
      { for: 'kings', sides: 6, faces: [4] },
      { for: 'guild', sides: 6, faces: [2] },
    ],
  });
  expect(event.changes.map(({ faction, from, to }) => [faction, from, to])).toEqual([
    ['kings', 3, 4],
    ['guild', 3, 2],
  ]);
  for (const { faction, stat, to } of event.changes)
    start[faction].intrigue[stat.split('.')[1]] = to;
  expect(turns[0].factions).toEqual(start);
});

it('simulate tries another seed', () => {
  const folder = campaignFolder({ 'campaign.yaml': 'title: T\nfactions: [A, B, C]\n' });
  expect(ok('simulate', folder, '--seed', 'other').out).not.toBe(ok('simulate', folder).out);
});

it('news --json tells the GM alone which event and how true', () => {
  const { folder } = usurp();
  const [[players], [gm]] = [[], ['--gm']].map((flags) =>
    JSON.parse(ok('news', folder, '--turn', '1', '--json', ...flags).out),
  );
  expect(Object.keys(players)).toEqual(['turn', 'channel', 'headline', 'text', 'speaker']);
  expect(gm).toEqual({ ...players, event: '1-usurp-kings-guild', truth: 'true' });
  expect(hearsay(['news', folder, '--turn', '3'])).toMatchObject({ status: 1, out: '' });
});

it('Markdown for a chat keeps a name as text', () => {
  expect(escaped('*stars* #1 [x] <b> &amp; & _')).toBe(
    '\\*stars\\* \\#1 \\[x\\] \\<b\\> \\&amp; & \\_',
  );
  const paragraph = (text) => ({ type: 'paragraph', children: [text] });
  const list = { type: 'list', start: 1, items: [[paragraph('a'), paragraph('b')]] };
  expect(markdownProse([paragraph('1984. A year.'), list])).toBe('1984\\. A year.\n\n1. a\n\n   b');
});

it('forecast gives the same odds on many cores as on one', () => {
  const { folder } = usurp();
  const { out } = ok('forecast', folder, '--runs', '201', '--json');
  const { turningPoints, ...odds } = JSON.parse(out);
  expect(turningPoints).toBeInstanceOf(Array);
  expect(odds).toEqual(forecastOf(openCampaign(folder).chronicle, { turns: 12, runs: 201 }));
});

it('print makes one kind, turn or faction, and keeps the editions apart', () => {
  const { folder } = usurp();
  const printed = (name) => readdirSync(join(folder, name)).filter((file) => file.endsWith('.pdf'));
  ok('print', folder, '--turn', '1', '--only', 'newsletter');
  expect(printed('handouts')).toEqual(['newsletter-1.pdf']);
  ok('print', folder, '--gm', '--faction', 'wool guild');
  expect(printed('handouts-gm')).toEqual(['faction-guild.pdf']);
  expect(hearsay(['print', folder, '--only', 'report']).err).toContain('add --gm');
  expect(printed('handouts')).toEqual(['newsletter-1.pdf']);
});

describe('next', () => {
  it('locks, moves on, and flags a fall with the way to veto it', () => {
    const campaign = vale(({ abbey, turns }) => {
      abbey.intrigue = { presence: 1, power: 1 };
      turns[3] = roll('aggression', 'kings', 'abbey');
    });
    expect(ok('next', campaign.folder).out).toMatch(
      /FALL: .*\n +The Grey Abbey falls.*\n +veto: \[3-aggression-kings-abbey\]/,
    );
    expect(campaign.edition().months.map(({ state }) => state)).toEqual([
      'locked',
      'locked',
      'open',
    ]);
  });

  it('moves today on by a month', () => {
    const folder = campaignFolder({
      'campaign.yaml': 'title: T\ntoday: 30 January 1 # the feast\n',
    });
    ok('next', folder);
    expect(readFileSync(join(folder, 'campaign.yaml'), 'utf8')).toBe(
      'title: T\ntoday: 28 February 1 # the feast\n',
    );
    expect(existsSync(join(folder, 'turns/2.yaml'))).toBe(true);
  });
});

it('init takes flags, and adds a workflow to a campaign that is there', () => {
  const folder = join(campaignFolder(), 'new one');
  ok('init', folder, '--genre', 'gothic', '--rules', 'Moves, fate');
  expect(readFileSync(join(folder, 'campaign.yaml'), 'utf8')).toMatch(
    /title: New One\ngenre: gothic.*\ntone: .*\nrules: \[moves, fate\]/,
  );
  expect(hearsay(['init', folder]).status).toBe(1);
  ok('init', folder, '--github-pages');
  expect(readFileSync(join(folder, '.github/workflows/hearsay.yml'), 'utf8')).toContain(
    `node-version: ${process.versions.node}\n`,
  );
});
