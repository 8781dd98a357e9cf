import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { comingLines, plotLines } from '../../src/cli/plot.ts';
import { forecastOf } from '../../src/lib/chronicle/forecast.ts';
import { lookAhead } from '../../src/lib/edition/coming.ts';
import * as edition from '../../src/lib/edition/index.ts';
import { openCampaign } from '../../src/lib/edition/open.ts';
import { vale } from '../vale.ts';

const { feudLine, feudsOver, goalLinesOf, plainText } = edition;
const CLIMAX = '3-climax-kings-guild';

/** The Kings' goal has a date in turn 3, and so takes no dice. */
const dated = (goal = {}, more = () => {}) =>
  vale((world) => {
    world.kings.goals = [{ name: 'take Long Mill', due: '20 March 400', clock: 3, ...goal }];
    more(world);
  });
const kingsGoal = ({ goals }) => goals.find(({ faction }) => faction.endsWith('kings'));
const ahead = (campaign) => lookAhead(openCampaign(campaign.files));

describe('the GM', () => {
  it('sees the coming climax, and its line stops it beside an earlier veto', () => {
    const campaign = dated({ then: [{ person: 'maud', status: 'dead' }] }, ({ turns }) => {
      turns[3] = { veto: ['3-other'] };
    });
    const { chronicle, coming } = ahead(campaign);
    expect(coming.turningPoints).toMatchObject([
      {
        event: CLIMAX,
        types: ['death', 'climax', 'conquest'],
        effects: ['Long Mill passes to the Hill Kings.', 'Maud Ketch dies.'],
        veto: { file: 'turns/3.yaml', line: `veto: [3-other, ${CLIMAX}]` },
      },
    ]);
    expect(comingLines(chronicle, coming).join('\n')).toContain(`veto: [3-other, ${CLIMAX}]`);
    campaign.change(({ turns }) => (turns[3] = parse(coming.turningPoints[0].veto.line)));
    expect(ahead(campaign).coming.turningPoints).toEqual([]);
  });

  it('is offered no veto for a locked turn', () => {
    const campaign = dated({}, ({ settings }) => (settings.turns = 3));
    campaign.lock();
    const { report } = campaign.edition('gm').months[2];
    expect(report.turningPoints).toMatchObject([{ event: CLIMAX, veto: null }]);
  });

  it('sees how each goal was read, before any turn is played', () => {
    const campaign = dated({}, ({ settings, guild }) => {
      settings.turns = 0;
      guild.goals = ['keep Long Mill', 'build a library', 'crush the Kings'];
    });
    const { chronicle, coming } = ahead(campaign);
    const lines = plotLines(chronicle, coming).join('\n');
    expect(lines).toContain('take Long Mill  (read as: take Long Mill from the Wool Guild)');
    expect(lines).toContain('build a library  (read as: a work that nobody opposes)');
    expect(lines).toContain(
      'crush the Kings  (read as: destroy the Hill Kings; its last step waits while they have a goal with a date)',
    );
    expect(lines).toMatch(/keeps +keep Long Mill/);
  });

  it('is asked for a "then" before the last step, until it is given or the turn is locked', () => {
    const campaign = dated({ name: 'build a dam' });
    const asked = () => kingsGoal(campaign.edition('gm').months[1].report).wantsThen;
    const { at, example } = asked();
    expect(at.file).toBe('campaign.yaml');
    campaign.change(({ kings }) => Object.assign(kings.goals[0], parse(example)));
    expect(asked()).toBeNull();
    campaign.change(({ settings }) => (settings.turns = 3));
    expect(campaign.page('fort').status).toBe('your words');
    campaign.change(({ kings }) => delete kings.goals[0].then).lock();
    expect(asked()).toBeNull();
  });

  it('gets the report as of today, with what is still to come marked', () => {
    const on = (today) =>
      dated({}, ({ settings }) => {
        delete settings.turns;
        settings.today = today;
      }).edition('gm').months[2].report;
    const [before, after] = [on('10 March 400'), on('25 March 400')];
    expect(before.asOf.text).toBe('10 March 400');
    expect(kingsGoal(before)).toMatchObject({
      status: 'open',
      filled: 2,
      when: { text: '20 March 400' },
    });
    expect(kingsGoal(before).lastStep.effects).toContain('Long Mill passes to the Hill Kings.');
    const marks = (report) => [
      report.events.find(({ id }) => id === CLIMAX),
      ...report.turningPoints,
    ];
    expect(marks(before).map(({ toCome }) => toCome)).toEqual([true, true]);
    expect(marks(after).map(({ toCome }) => toCome)).toEqual([false, false]);
    expect(kingsGoal(after).status).toBe('achieved');
  });

  it('gets the chance of each goal', () => {
    const campaign = dated({}, ({ guild }) => (guild.goals = ['keep Long Mill']));
    const { goals } = forecastOf(openCampaign(campaign.files).chronicle, { turns: 2, runs: 20 });
    const [keep, take] = [goals.find(({ standing }) => standing), kingsGoal({ goals })];
    expect(take.achieved).toBeGreaterThan(0.8);
    expect(keep.failed).toBeGreaterThanOrEqual(take.achieved);
    expect(keep.achieved).toBe(0);
  });
});

describe('players', () => {
  it.each([
    ['numbers', { type: 'steps', filled: 2, clock: 3 }, '2 of 3 steps · Last step on 20 March 400'],
    ['words', { type: 'share', share: 0.875 }, 'Last step on 20 March 400'],
    ['none', { type: 'plain' }, 'Last step on 20 March 400'],
  ])('get a clock that obeys stats: %s', (stats, dial, state) => {
    const campaign = dated({}, ({ settings }) => (settings.stats = stats));
    expect(goalLinesOf({ words: {} }, campaign.page('kings'))).toMatchObject([{ dial, state }]);
  });

  it('find an achieved goal on the page and the timeline, unless it is secret', () => {
    const ended = (secret) =>
      dated({ secret }, ({ settings }) => (settings.turns = 3))
        .edition()
        .timeline.filter(({ type }) => type === 'goal')
        .map(({ when, text }) => `${when.text}: ${plainText(text)}`)
        .filter((line) => line.includes('Kings set out'));
    expect(ended(false)).toEqual([
      '20 March 400: The Hill Kings set out to take Long Mill, and succeeded',
    ]);
    expect(ended(true)).toEqual([]);
  });

  const feuding = (feud, more = () => {}) =>
    vale((world) => {
      world.turns[2] = { feuds: [{ factions: ['kings', 'guild'], stake: 'mill', ...feud }] };
      more(world);
    });
  const told = (shown, ref) =>
    feudsOver(shown, ref).map((feud) => Object.values(feudLine(shown, feud)).map(plainText));

  it('find a feud on the pages of its sides and its stake', () => {
    const shown = feuding().edition();
    const line = ['The Hill Kings against the Wool Guild', 'Over Long Mill · Since February 400'];
    for (const ref of ['factions/kings', 'factions/guild', 'places/mill'])
      expect(told(shown, ref)).toEqual([line]);
    expect(told(shown, 'factions/abbey')).toEqual([]);
  });

  it('get no secret feud, side or stake, all of which the GM gets', () => {
    const secret = feuding({ secret: true });
    expect(secret.edition().feuds).toEqual([]);
    expect(secret.edition('gm').feuds).toMatchObject([{ secret: true }]);
    const hidden = feuding({ stake: { name: 'the true heir', secret: true } }, ({ kings }) =>
      Object.assign(kings, { secret: true, cover: 'riders in green' }),
    );
    expect(told(hidden.edition(), 'factions/guild')).toEqual([
      ['Riders in green against the Wool Guild', 'Since February 400'],
    ]);
    expect(hidden.everything()).not.toMatch(/true heir|Hill Kings/);
    expect(hidden.edition('gm').feuds[0].stake).toMatchObject({
      text: 'the true heir',
      secret: true,
    });
  });

  it('find a captive with the captor', () => {
    const shown = vale(({ turns }) => {
      turns[1] = { adjust: [{ person: 'maud', status: 'captive', captor: 'kings' }] };
    }).edition();
    const [maud] = edition.captivesOf(shown, edition.pageOf(shown, 'factions/kings'));
    expect([maud.name, edition.fateBeside(shown, maud)]).toEqual(['Maud Ketch', '(captive)']);
  });
});
