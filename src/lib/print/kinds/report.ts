import { badgeOf } from '../../art/extracts.ts';
import {
  reportedGoalLine,
  say,
  turningPointsAfter,
  turningTypes,
  sayOfIssue,
  type EntryRef,
  type ReportedTurningPoint,
  type LoggedEvent,
  type Month,
  type Report,
  type Text,
} from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, series, spaced, tagged, together, type Flow } from '../layout/flow.ts';
import { gridOf, Pager } from '../layout/pager.ts';
import { bulleted, hairline, labelled, pageHead, section } from '../parts/blocks.ts';
import { setFeuds, setGoals } from '../parts/plot.ts';
import { quoted, truthOf } from '../parts/rumor.ts';
import { joinText, secretIf, setText, strong, restyled } from '../parts/text.ts';
import { typeFor, type PageSet, type PrintJob } from '../job.ts';

const CODE = { role: 'code', size: 7.4, leading: 1.45, color: 'muted' } as const;

const lines = (texts: readonly string[]): Text =>
  texts.flatMap((text, index): Text => (index ? [{ type: 'break' }, text] : [text]));

function logged(job: PrintJob, event: LoggedEvent, width: number): Flow {
  const { edition } = job;
  const flag = event.vetoed
    ? say(edition, 'Vetoed')
    : event.toCome
      ? say(edition, 'Still to come')
      : event.told
        ? ''
        : say(edition, 'Not in the news');
  const kicker = joinText([[event.when.text], [event.system], flag ? [flag] : []], ' · ');
  const summary: Text = [
    event.vetoed ? { type: 'delete', children: [event.summary] } : event.summary,
  ];
  const typeStyle = typeFor(job, 'aside', {
    lining: true,
    size: job.design.type.aside.size * 0.94,
  });
  const details = labelled(job, width, typeStyle, [
    [say(edition, 'Rolls'), lines(event.rolls)],
    [say(edition, 'Why'), lines(event.reasons)],
    [say(edition, 'Changes'), lines(event.changes)],
    [say(edition, 'Cause'), event.cause ? [{ type: 'code', value: event.cause }] : []],
  ]);
  const heading = typeFor(job, 'body', { bold: event.told || event.toCome, lining: true });
  const flow = [
    ...kept(setText(job, kicker, 'kicker', width)),
    ...kept(setText(job, summary, heading, width, { tag: 'H3' })),
    ...setText(job, [{ type: 'code', value: event.id }], CODE, width),
    ...spaced(1.5, details),
  ];
  return tagged('Div', together(flow, 110));
}

function turningPoints(
  job: PrintJob,
  points: readonly ReportedTurningPoint[],
  width: number,
): Flow {
  const { edition } = job;
  const flows = points.map((point) => {
    const { when, summary, effects, veto, toCome } = point;
    const marks = [
      ...turningTypes(edition, point),
      ...(toCome ? [say(edition, 'Still to come')] : []),
    ];
    const heading = typeFor(job, 'body', { bold: true, lining: true });
    const stop = veto && [
      ...setText(job, say(edition, 'To stop it, write in {file}:', veto), 'caption', width),
      ...setText(job, [{ type: 'code', value: veto.line }], CODE, width),
    ];
    const flow = [
      ...kept(setText(job, [when.text, ...marks].join(' · '), 'kicker', width)),
      ...setText(job, summary, heading, width, { tag: 'H3' }),
      ...setText(job, effects.join(' '), 'aside', width),
      ...(stop ?? []),
    ];
    return tagged('Div', together(flow, 110));
  });
  return series(flows, hairline(job, width, 4));
}

function factionHeading(job: PrintJob, ref: EntryRef, width: number): Flow {
  const { name, secrecy } = badgeOf(job.edition, ref);
  const words = secretIf(secrecy !== 'public', strong(name));
  return kept(setText(job, words, 'aside', width, { tag: 'H3' }));
}

function clocks(job: PrintJob, { goals, asOf }: Report, width: number): Flow {
  const { edition } = job;
  const groups = [...new Set(goals.map(({ faction }) => faction))].map((ref) => {
    const own = goals.filter(({ faction }) => faction === ref);
    const lines = own.map((goal) => reportedGoalLine(edition, goal));
    return [...factionHeading(job, ref, width), ...spaced(2, setGoals(job, lines, width))];
  });
  const date = setText(job, say(edition, 'As of {date}', { date: asOf.text }), 'caption', width);
  return groups.length > 0 ? series([kept(date), ...groups], 5) : [];
}

function plans(job: PrintJob, report: Report, width: number): Flow {
  const { edition } = job;
  const groups = [...new Set(report.plans.map(({ faction }) => faction))].map((ref) => {
    const items = report.plans
      .filter(({ faction }) => faction === ref)
      .map(({ what, due }) => (within: number) => {
        const date = due ? say(edition, 'Due {date}', { date: due.text }) : '';
        return setText(job, [what, ' ', restyled(typeFor(job, 'caption'), date)], 'aside', within);
      });
    return [
      ...factionHeading(job, ref, width),
      ...bulleted(job, width, job.design.type.aside, items),
    ];
  });
  return series(groups, 5);
}

function truths(job: PrintJob, month: Month, width: number): Flow {
  const rows = rumorsOf(month).flatMap((rumor) => {
    if (!rumor.gm) return [];
    const note = restyled(typeFor(job, 'caption'), rumor.gm.note);
    return [[truthOf(job, rumor.gm.truth), [...quoted(job, rumor), ' ', note]] as const];
  });
  return labelled(job, width, job.design.type.aside, rows);
}

export function report(base: PrintJob, month: Month, account: Report): PageSet {
  const job = { ...base, scale: 0.94 };
  const { edition, area, palette } = job;
  const grid = gridOf(area.width, 2, 20, palette.rule);
  const { width } = grid;
  const events = series(
    account.events.map((event) => logged(job, event, width)),
    hairline(job, width, 4),
  );
  const nothing = setText(
    job,
    sayOfIssue(edition, month, 'Nothing happened this month.'),
    'caption',
    width,
  );
  const { aside } = job.design.type;
  const hooks = account.hooks.map(
    (hook) => (within: number) => setText(job, hook, 'aside', within),
  );
  // What the GM needs at the table comes first, and the hooks, which change little, last.
  const coming = turningPointsAfter(edition, month);
  const sections = [
    section(
      job,
      say(edition, 'Turning Points'),
      width,
      turningPoints(job, account.turningPoints, width),
    ),
    section(job, say(edition, 'Coming Up'), width, turningPoints(job, coming, width)),
    section(job, say(edition, 'Clocks'), width, clocks(job, account, width)),
    section(job, say(edition, 'Feuds'), width, setFeuds(job, account.feuds, width)),
    section(job, say(edition, 'In the Works'), width, plans(job, account, width)),
    section(job, say(edition, 'The Truth of the Rumors'), width, truths(job, month, width)),
    section(job, say(edition, 'What Happened'), width, events.length > 0 ? events : nothing),
    section(job, say(edition, 'Hooks'), width, bulleted(job, width, aside, hooks)),
  ];
  const state = month.state === 'ahead' ? [say(edition, 'Not yet played')] : [];
  const kicker = joinText(
    [[say(edition, 'Turn {turn}', { turn: month.turn })], [month.dateline], state],
    ' · ',
  );
  const pager = new Pager(area);
  pager.pour(pageHead(base, kicker, say(edition, 'Turn Report')));
  pager.pour(series(sections, 14), 12, grid);
  const title = say(edition, 'Turn report, {month}', { month: month.name });
  return { title, anchor: `report-${month.turn}`, url: null, pages: pager.pages };
}
