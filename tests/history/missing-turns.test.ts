import { describe, expect, it } from 'vitest';
import { editionOf } from '../../src/lib/edition/compose.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { unlockTurns } from '../../src/lib/history/locked.ts';
import { noteShown } from '../../src/lib/publish/publish.ts';
import { startTurnFile } from '../../src/lib/start/turn-file.ts';
import { vale } from '../vale.ts';

const MISSING = /chronicle\/2.yaml {2}Turn 2 was locked, but its file is missing.*unlock --from 2/;
const NOTES = ['chronicle/locked.json', '.hearsay/locked.json'];

const lose = (campaign, ...names) => campaign.files.save(names.map((name) => [name, null]));
function locked() {
  const campaign = vale();
  campaign.lock();
  return campaign;
}

it.each([[[]], [['.hearsay']], [['chronicle/locked.json']]])(
  'the newest locked turn is missed, even without %j',
  (others) => {
    const campaign = locked();
    lose(campaign, 'chronicle/2.yaml', ...others);
    expect(campaign.messages).toThrow(MISSING);
  },
);

it('the whole chronicle is missed', () => {
  const campaign = locked();
  lose(campaign, 'chronicle');
  expect(campaign.messages).toThrow('Turn 1 was locked');
});

it.each(NOTES)('a stale %s neither hides a loss nor undoes an unlock', (note) => {
  const campaign = vale();
  const { files } = campaign;
  campaign.lock({ through: 1 });
  const early = files.read(note);
  campaign.lock();
  const late = files.read(note);
  files.write(note, early);
  lose(campaign, 'chronicle/2.yaml');
  expect(campaign.messages).toThrow(MISSING);
  expect(unlockTurns(files, 2)).toEqual({ turns: [2], keptIn: null });
  files.write(note, late);
  expect(campaign.messages()).toEqual([]);
});

it('unlocked files can be moved back, and are missed again after the next lock', () => {
  const campaign = locked();
  const { files } = campaign;
  const { keptIn } = unlockTurns(files, 2);
  expect(reviewCampaign(files).locked).toHaveLength(1);
  files.write('chronicle/2.yaml', files.read(`${keptIn}/2.yaml`));
  expect(campaign.lock().turns).toEqual([]);
  lose(campaign, 'chronicle/2.yaml');
  expect(campaign.messages).toThrow(MISSING);
});

it.each(['2 (conflicted copy 2026-01-02).yaml', '2.sync-conflict-20260102-1-AB.yaml', '2 2.yaml'])(
  'chronicle/%s is named with its original',
  (name) => {
    const { files, messages } = locked();
    files.write(`chronicle/${name}`, files.read('chronicle/2.yaml'));
    expect(messages).toThrow(`chronicle/${name}  This looks like a copy of chronicle/2.yaml`);
  },
);

describe.each([
  [
    'a build',
    ({ files }) => {
      const checked = reviewCampaign(files);
      noteShown(checked, 2, editionOf(checked, 'players').edition);
    },
  ],
  [
    '"next"',
    (campaign) => {
      lose(campaign, 'turns/3.yaml');
      startTurnFile(reviewCampaign(campaign.files).chronicle.campaign, 3);
    },
  ],
])('in format 1, which has no note of the last lock, the trace of %s', (_, leaveTrace) => {
  it('shows that a turn is missing', () => {
    const campaign = locked();
    leaveTrace(campaign);
    lose(campaign, ...NOTES);
    expect(campaign.messages()).toEqual([]);
    lose(campaign, 'chronicle/2.yaml');
    expect(campaign.messages).toThrow(MISSING);
  });

  it('is not held against a turn that was unlocked', () => {
    const campaign = locked();
    leaveTrace(campaign);
    unlockTurns(campaign.files, 2);
    lose(campaign, ...NOTES);
    expect(campaign.messages()).toEqual([]);
  });
});
