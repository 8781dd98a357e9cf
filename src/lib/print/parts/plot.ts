import { dialShapes } from '../../art/dial.ts';
import { feudLine, type GoalLine, type OpenFeud } from '../../edition/index.ts';
import { heightOf, series, tagged, together, type Flow } from '../layout/flow.ts';
import { path } from '../layout/marks.ts';
import { typeFor, type PrintJob } from '../job.ts';
import { hairline } from './blocks.ts';
import { badged } from './figures.ts';
import { setText } from './text.ts';

function setGoal(job: PrintJob, goal: GoalLine, width: number): Flow {
  const { palette } = job;
  const side = 21 * job.scale;
  const inset = side + 6;
  const marks = dialShapes(goal.dial, side).map(({ d, fill, stroke, weight }) =>
    path(fill ? { fill: palette[fill] } : { stroke: palette[stroke ?? 'ink'], weight }, d),
  );
  const aside = typeFor(job, 'aside', { lining: true });
  const note = { ...aside, size: aside.size * 0.92 };
  const words = [
    ...setText(job, goal.name, { ...aside, bold: goal.pursued }, width - inset),
    ...setText(job, goal.state, typeFor(job, 'caption', { lining: true }), width - inset),
    ...goal.notes.flatMap((text) => setText(job, text, note, width - inset)),
  ];
  return tagged('Div', together(badged({ height: side, marks }, inset, words, heightOf(words))));
}

/** Each with its clock. */
export function setGoals(job: PrintJob, goals: readonly GoalLine[], width: number): Flow {
  return series(
    goals.map((goal) => setGoal(job, goal, width)),
    3 * job.scale,
  );
}

export function setFeuds(job: PrintJob, feuds: readonly OpenFeud[], width: number): Flow {
  const rows = feuds.map((feud) => {
    const { name, state } = feudLine(job.edition, feud);
    const lines = [...setText(job, name, 'aside', width), ...setText(job, state, 'caption', width)];
    return tagged('Div', together(lines));
  });
  return series(rows, hairline(job, width, 1.8));
}
