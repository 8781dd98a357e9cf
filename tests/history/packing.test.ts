import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { setSetting } from '../../src/lib/campaign/edit.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { DiskFiles, MemoryFiles } from '../../src/lib/files/index.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { readLocked, unlockTurns } from '../../src/lib/history/locked.ts';
import { unpackRecord } from '../../src/lib/history/packed-record.ts';
import { patchBetween, patched } from '../../src/lib/history/patch.ts';
import { keepPrinted } from '../../src/lib/history/printings.ts';
import { storedTurns } from '../../src/lib/resolve/told.ts';
import { roll, vale } from '../vale.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));

it('a patch gives back the same JSON, in the same order, and leaves the old value alone', () => {
  const key = fc.constantFrom('a', 'b', 'c', '7', 'constructor', '__proto__');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', 'x', false, null),
      tie('list'),
      tie('map'),
    ),
    list: fc.array(tie('value'), { maxLength: 4 }),
    map: fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const untouched = JSON.stringify(before);
      const { patch } = plain({ patch: patchBetween(before, after) });
      expect(JSON.stringify(patched(before, patch))).toBe(JSON.stringify(after));
      expect(JSON.stringify(before)).toBe(untouched);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('a packed record means what it did when it was written', () => {
  const guild = {
    status: 'active',
    seat: 'town',
    attitudes: {},
    stats: { fate: { log: [1, 2, 3] } },
  };
  const before = {
    inputs: { seed: 'a', hidden: { 'lore/x': 'secret' } },
    world: { turn: 1, factions: { guild }, places: {}, people: {}, born: {} },
  };
  const changes = [
    ['factions', 'guild', 'fate.log', [1, 2, 4]],
    ['factions', 'guild', 'seat', 'mill', 'fort'],
  ];
  const { inputs, world, events } = unpackRecord(
    { turn: 2, inputs: { hidden: { 'lore/x': [] } }, world: { turn: 2 }, events: [{ changes }] },
    before,
  );
  expect(inputs).toEqual({ seed: 'a', hidden: {} });
  expect(events[0]).toMatchObject({ turn: 2, actor: null, secret: false, vetoed: false });
  expect(events[0].changes.map(({ from, to }) => [from, to])).toEqual([
    [
      [1, 2, 3],
      [2, 3, 4],
    ],
    ['fort', 'mill'],
  ]);
  expect(world).toEqual({
    ...before.world,
    turn: 2,
    factions: { guild: { ...guild, seat: 'mill', stats: { fate: { log: [2, 3, 4] } } } },
  });
});

it('turns under all five systems come back as they were played, on top of format 1', () => {
  const files = new MemoryFiles({}, new DiskFiles('tests/fixtures/format-1'));
  const played = [5, 8].flatMap((turns) => {
    setSetting(files, 'turns', turns);
    const checked = reviewCampaign(files);
    lockTurns(checked);
    return storedTurns(checked.told, checked.locked.length + 1);
  });
  const read = readLocked(files).slice(3);
  expect(read.map(({ record, issue }) => plain({ record, issue }))).toEqual(plain(played));
  const follows = (turn) => files.text(`chronicle/${turn}.yaml`).includes('"follows"');
  expect([4, 5, 6].map(follows)).toEqual([false, true, true]);
});

const usurping = (outcome) => roll('usurp', 'kings', 'guild', { outcome });

describe('a locked turn', () => {
  function locked() {
    const campaign = vale(({ settings, turns }) => {
      settings.turns = 3;
      turns[2] = usurping('won');
    });
    campaign.lock();
    return campaign;
  }

  it('stores nothing of an entry that it left alone', () => {
    const { files } = locked();
    const has = (turn) => files.text(`chronicle/${turn}.yaml`).includes('"tam"');
    expect([1, 2, 3].map(has)).toEqual([true, false, false]);
  });

  it('reads the same once a YAML tool has laid it out afresh', () => {
    const campaign = locked();
    const [before, { files }] = [campaign.everything('gm'), campaign];
    files.write('chronicle/2.yaml', stringify(parse(files.text('chronicle/2.yaml'))));
    expect(campaign.everything('gm')).toBe(before);
  });

  it('that is damaged is the only one blamed, and the later ones come back with it', () => {
    const campaign = locked();
    const [before, { files }] = [campaign.everything(), campaign];
    const whole = files.read('chronicle/2.yaml');
    files.write('chronicle/2.yaml', whole.subarray(0, -30));
    expect(campaign.messages).toThrow(/^(?![^]*3\.yaml)[^]*chronicle\/2\.yaml/);
    files.write('chronicle/2.yaml', whole);
    expect(campaign.everything()).toBe(before);
  });

  it('is refused after another turn than the one that it followed', () => {
    const campaign = locked();
    const { files } = campaign;
    const { keptIn } = unlockTurns(files, 2);
    campaign.change(({ turns }) => (turns[2] = usurping('lost'))).lock({ through: 2 });
    files.write('chronicle/3.yaml', files.read(`${keptIn}/3.yaml`));
    expect(campaign.messages).toThrow(/3\.yaml .*after another turn 2.*unlock --from 3/);
    files.write('chronicle/2.yaml', files.read(`${keptIn}/2.yaml`));
    expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
  });
});

describe('the last copy of a long printing', () => {
  it('is not passed over in silence once the one before it is lost', () => {
    const campaign = vale(({ settings }) => (settings.turns = 7));
    putOut(campaign, 7);
    campaign.files.remove('.hearsay/printed/1/5.json');
    expect(`${campaign.messages()}`).toContain('a change to turns 6 to 7 would go unnoticed');
  });

  const putOut = ({ files }, through = 6) => keepPrinted(reviewCampaign(files), through);
  const describeAnew = ({ settings }) => settings.lore.push({ name: 'A Rite', secret: true });

  it.each([
    ['as it is', () => {}],
    ['once the turns before it are locked', (campaign) => campaign.lock({ through: 5 })],
    ['once those are printed anew', (campaign) => putOut(campaign.change(describeAnew), 5)],
    [
      'though an early one is damaged',
      ({ files }) => files.write('.hearsay/printed/1/2.json', '{'),
    ],
  ])('can be locked as printed, %s', (_, meanwhile) => {
    const campaign = vale(({ settings, turns }) => {
      settings.turns = 6;
      turns[6] = usurping('won');
    });
    putOut(campaign);
    expect(campaign.files.text('.hearsay/printed/1/6.json')).toContain('"follows"');
    const news = campaign.news(6);
    meanwhile(campaign);
    campaign.change(({ turns }) => (turns[6] = usurping('lost'))).lock({ keep: 'printed' });
    expect(campaign.news(6)).toBe(news);
    expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
  });
});
