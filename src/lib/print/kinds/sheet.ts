import { fortunesChart } from '../../art/fortunes.ts';
import { captivesOf, fateBeside, feudsOver, goalLinesOf } from '../../edition/index.ts';
import {
  plainText,
  say,
  type FactionPage,
  type Named,
  type Relation,
  type Text,
} from '../../edition/index.ts';
import {
  balance,
  heightOf,
  opening,
  series,
  shifted,
  spaced,
  together,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { at } from '../layout/marks.ts';
import { gridOf, inGrid, Pager } from '../layout/pager.ts';
import { entryText, commonFields, secrecyOf } from '../parts/entry.ts';
import { drawn, emblem } from '../parts/figures.ts';
import {
  bulleted,
  factionRow,
  hairline,
  labelled,
  notes,
  section,
  title,
} from '../parts/blocks.ts';
import { entryLink } from '../parts/links.ts';
import { setFeuds, setGoals } from '../parts/plot.ts';
import { setStats } from '../parts/stats.ts';
import { filled, joinText, listed, named, secretIf, setText, strong } from '../parts/text.ts';
import { lineHeight, typeFor, type PageSet, type PrintJob } from '../job.ts';

interface Density {
  readonly scale: number;
  readonly columns: number;
  /** How many lines of recent news. */
  readonly news: number;
}

/** From the roomiest to the tightest that is still easy to read at the table. */
const DENSITIES: readonly Density[] = [
  { scale: 1.06, columns: 2, news: 6 },
  { scale: 1, columns: 2, news: 5 },
  { scale: 0.95, columns: 2, news: 4 },
  { scale: 0.9, columns: 2, news: 4 },
  { scale: 0.86, columns: 3, news: 4 },
  { scale: 0.8, columns: 3, news: 3 },
];
/** For a faction that no way gets onto one page. */
const FLOWING: Density = { scale: 0.92, columns: 2, news: 6 };
const ROOM_FOR_NOTES = 76;
/** A description this short is one more section. A longer one goes across the page. */
const SHORT_TEXT = 90;
const ATTITUDES = { hostile: 'Hostile', neutral: 'Neutral', friendly: 'Friendly' } as const;

const withFate = ({ edition }: PrintJob, person: Named, name = named(person)): Text =>
  joinText([name, [fateBeside(edition, person)].filter(Boolean)], ' ');

function leadership(job: PrintJob, { leader, seat }: FactionPage): Text {
  const { edition } = job;
  const slots = {
    leader: leader ? withFate(job, leader, [strong(...named(leader))]) : [],
    seat: seat ? [strong(...named(seat))] : [],
  };
  if (leader)
    return filled(say(edition, seat ? 'Led by {leader} from {seat}' : 'Led by {leader}'), slots);
  return seat ? filled(say(edition, 'Seated at {seat}'), slots) : [];
}

function heading(job: PrintJob, faction: FactionPage): Flow {
  const { edition, design, palette, area } = job;
  const badge = emblem(job, faction.ref, 74 * job.scale ** 2);
  const inset = 74 * job.scale ** 2 + 18;
  const width = area.width - inset;
  const { today } = edition;
  const status = {
    active: '',
    veiled: say(edition, 'In hiding'),
    fallen: faction.fell
      ? say(edition, 'Fell on {date}', { date: faction.fell.text })
      : say(edition, 'Fallen'),
  }[faction.status];
  const asOf = today && say(edition, 'As of {date}', { date: today.text });
  const kicker = [faction.kind, status, asOf].map((text) => (text ? [text] : []));
  const standing: Text = faction.standing
    ? [{ type: 'emphasis', children: [faction.standing] }]
    : [];
  const deck = typeFor(job, 'deck', { size: design.type.deck.size * 0.92 });
  const byline = joinText([leadership(job, faction), standing, secrecyOf(job, faction)], ' · ');
  const words = [
    ...setText(job, joinText(kicker, ' · '), 'kicker', width),
    ...title(job, faction.name, width, 'left'),
    ...spaced(2, setText(job, faction.summary, deck, width)),
    ...spaced(3, setText(job, byline, 'body', width)),
  ];
  const spare = Math.max(0, badge.height - heightOf(words)) / 2;
  const room = whole({ height: spare, marks: [] });
  const row = opening([at(0, 0, badge.marks)], [...room, ...shifted(inset, words), ...room]);
  return [...row, ...whole(design.heavyRule(area.width, palette), 9 * job.scale)];
}

function regard({ edition }: PrintJob, { attitude, returned, since, secret }: Relation): Text {
  const [ours, theirs] = [say(edition, ATTITUDES[attitude]), say(edition, ATTITUDES[returned])];
  const dated = since
    ? say(edition, '{attitude}, since {date}', {
        attitude: ours,
        date: since.year === edition.today?.year ? since.month : since.text,
      })
    : ours;
  const back =
    attitude === returned ? '' : ` · ${say(edition, '{attitude} in return', { attitude: theirs })}`;
  return secretIf(secret, dated + back);
}

function statSections(job: PrintJob, faction: FactionPage, width: number): Flow[] {
  const { edition, palette } = job;
  const size = { width, height: 98 * job.scale ** 2 };
  const chart =
    faction.fortunes &&
    fortunesChart(faction.fortunes, { ...size, palette, size: 8 * Math.min(1, job.scale) });
  const fortunes = chart ? whole(drawn(job, chart, { width, height: 200 })) : [];
  // Two systems may both have "Means".
  const [first = [], ...others] = [...new Set(faction.stats.map((block) => block.title))].map(
    (name) => {
      const rows = faction.stats.flatMap((block) => (block.title === name ? block.rows : []));
      return section(job, name, width, setStats(job, rows, width));
    },
  );
  return [first, section(job, say(edition, 'Fortunes'), width, fortunes), ...others];
}

function factSections(job: PrintJob, faction: FactionPage, width: number): Flow[] {
  const { edition } = job;
  const typeStyle = job.design.type.aside;
  const goals = faction.goals.map(
    (goal) => (within: number) => setText(job, listed(goal), typeStyle, within),
  );
  const aims =
    faction.clocks.length > 0
      ? setGoals(job, goalLinesOf(edition, faction), width)
      : bulleted(job, width, typeStyle, goals);
  const holdings = labelled(job, width, typeStyle, [
    [say(edition, 'Holds'), joinText(faction.holds.map(named))],
    [say(edition, 'Assets'), joinText(faction.assets.map(listed))],
    [say(edition, 'Wants'), joinText(faction.wants.map(listed))],
    [say(edition, 'Provides'), joinText(faction.provides.map(listed))],
    [say(edition, 'People'), joinText(faction.people.map((person) => withFate(job, person)))],
    [say(edition, 'Captives'), joinText(captivesOf(edition, faction).map(named))],
    [say(edition, 'Part of'), faction.parent ? named(faction.parent) : []],
    [say(edition, 'Branches'), joinText(faction.branches.map(named))],
    ...commonFields(job, faction),
  ]);
  const relations = faction.relations.map((relation) =>
    factionRow(job, relation.faction, regard(job, relation), width),
  );
  return [
    section(job, say(edition, 'Aims'), width, aims),
    section(
      job,
      say(edition, 'Feuds'),
      width,
      setFeuds(job, feudsOver(edition, faction.ref), width),
    ),
    section(job, say(edition, 'Holdings'), width, holdings),
    section(
      job,
      say(edition, 'Friends and Foes'),
      width,
      series(relations, hairline(job, width, 1.8)),
    ),
  ];
}

function lately(job: PrintJob, faction: FactionPage, width: number, count: number): Flow {
  // A faction that does the same each month would otherwise have room for nothing else.
  const said = faction.lately.map(({ text }) => plainText(text));
  const lines = faction.lately
    .filter(({ text }, index) => said.indexOf(plainText(text)) === index)
    .slice(0, count)
    .map(
      ({ when, text }) =>
        [['week', 'days'].includes(job.edition.period) ? when.text : when.month, text] as const,
    );
  return section(
    job,
    say(job.edition, 'Lately'),
    width,
    labelled(job, width, job.design.type.aside, lines),
  );
}

function lay(
  base: PrintJob,
  faction: FactionPage,
  density: Density,
): { job: PrintJob; pager: Pager } {
  const job = { ...base, scale: density.scale };
  const { area, edition } = job;
  const pager = new Pager(area);
  const grid = gridOf(area.width, density.columns, density.columns > 2 ? 15 : 22);
  const gap = lineHeight(job) * 0.9;
  const about = say(edition, 'About');
  const sections = [
    ...statSections(job, faction, grid.width),
    ...factSections(job, faction, grid.width),
  ].map((flow) => together(flow, 150));
  const text = entryText(job, faction, grid.width);
  pager.pour(heading(job, faction));
  if (density === FLOWING) {
    // The stats and the news come first, and the long text runs on.
    const last = [
      lately(job, faction, grid.width, density.news),
      section(job, about, grid.width, text),
    ];
    pager.pour(series([...sections, ...last], gap), gap, grid);
  } else {
    const short = heightOf(text) < SHORT_TEXT;
    pager.pour(
      series([...sections, section(job, about, grid.width, short ? text : [])], gap),
      gap,
      grid,
    );
    const across = short ? [] : whole(inGrid(balance(text, grid.count, Infinity), grid));
    pager.pour(
      series(
        [section(job, about, area.width, across), lately(job, faction, area.width, density.news)],
        gap,
      ),
      gap,
    );
  }
  return { job, pager };
}

/** The roomiest way that leaves space for notes, or else any that keeps to one page. */
function bestFit(job: PrintJob, faction: FactionPage): ReturnType<typeof lay> {
  let single: ReturnType<typeof lay> | undefined;
  for (const density of DENSITIES) {
    const laid = lay(job, faction, density);
    if (laid.pager.pages.length > 2) break;
    if (laid.pager.pages.length > 1) continue;
    if (laid.pager.room >= ROOM_FOR_NOTES) return laid;
    single ??= laid;
  }
  return single ?? lay(job, faction, FLOWING);
}

export function sheet(base: PrintJob, faction: FactionPage): PageSet {
  const { job, pager } = bestFit(base, faction);
  const lines = notes(job, job.area.width, pager.room - 11);
  if (lines) pager.place(lines, 11);
  return { ...entryLink(job.edition, faction.ref), title: faction.name, pages: pager.pages };
}
