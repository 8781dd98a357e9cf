import type { Article, Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { heightOf, series, tagged, type Flow } from '../layout/flow.ts';
import type { Size } from '../layout/marks.ts';
import type { PrintJob } from '../job.ts';
import { ornament } from './blocks.ts';
import { setProse } from './prose.ts';
import {
  briefs,
  closed,
  continuable,
  monthAhead,
  notice,
  overheard,
  signature,
  standings,
  story,
} from './story.ts';

/** Between the parts of a newsletter. */
export const GAP = 13;

/** A month's news in columns of one width, so that it can run from one to another. */
export interface NewsColumns {
  readonly lead: Flow;
  readonly stories: Flow;
  readonly side: Flow;
  readonly notices: readonly Article[];
}

type Movable = 'rumors' | 'briefs' | 'notices';

/** What may stand in the sidebar, from the most usual to the least. The rest follows the stories. */
const SIDEBARS: readonly (readonly Movable[])[] = [
  ['rumors'],
  ['rumors', 'briefs'],
  ['rumors', 'notices'],
  ['rumors', 'briefs', 'notices'],
  [],
  ['briefs'],
];

/** The sidebar that leaves one page's columns most even, or else the first that fills a front page. */
function sidebarFor(
  movable: Record<Movable, Flow>,
  main: number,
  side: number,
  room: number,
): readonly Movable[] {
  const total = (names: readonly Movable[]): number =>
    names.reduce((sum, name) => sum + heightOf(movable[name]), 0);
  const all = total(['rumors', 'briefs', 'notices']);
  const heights = SIDEBARS.map((names, order) => {
    const tallest = Math.max((main + all - total(names)) / 2 + GAP, side + total(names));
    return { names, tallest, cost: tallest + order * 7 };
  });
  const evenest = heights.reduce((a, b) => (b.cost < a.cost ? b : a));
  if (evenest.tallest <= room + GAP) return evenest.names;
  return (
    SIDEBARS.slice(0, 3).find((names) => side + total(names) > room * 0.75) ?? [
      'rumors',
      'briefs',
      'notices',
    ]
  );
}

export function newsColumns(
  job: PrintJob,
  month: Month,
  lead: Article | undefined,
  { width, height }: Size,
): NewsColumns {
  const others = month.articles.filter((article) => article !== lead);
  const told = others.filter(({ channel }) => channel === 'crier' || channel === 'briefing');
  const hooks = others.filter(({ channel }) => channel === 'hook');
  const opening = lead
    ? closed(setProse(job, lead.body, width, { initial: true }), signature(job, lead, width))
    : [];
  const stories = series(
    told.filter(({ rank }) => rank !== 'brief').map((each) => story(job, each, width)),
    ornament(job, width, 5),
  );
  const movable = {
    briefs: briefs(
      job,
      told.filter(({ rank }) => rank === 'brief'),
      width,
    ),
    rumors: overheard(job, rumorsOf(month), width),
    notices: series(
      hooks.map((hook) => notice(job, hook, width)),
      8,
    ),
  };
  const [ranks, ahead] = [standings(job, month, width), monthAhead(job, month, width)];
  const [main, side] = [heightOf(opening) + heightOf(stories), heightOf(ranks) + heightOf(ahead)];
  const sidebar = sidebarFor(movable, main, side, height);
  const aside = (name: Movable): Flow => (sidebar.includes(name) ? movable[name] : []);
  const below = (name: Movable): Flow => (sidebar.includes(name) ? [] : movable[name]);
  return {
    lead: continuable(job, lead?.headline ?? [], width, tagged('Art', opening)),
    stories: series([stories, below('briefs'), below('rumors')], GAP),
    side: series([ranks, aside('rumors'), ahead, aside('briefs'), aside('notices')], GAP),
    notices: sidebar.includes('notices') ? [] : hooks,
  };
}
