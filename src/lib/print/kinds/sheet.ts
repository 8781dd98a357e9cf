import { fortunesChart } from '../../art/fortunes.ts';
import { plainText, say, type FactionPage, type Relation, type Text } from '../../edition/index.ts';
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
import { account, commonFields, secrecyOf } from '../parts/entry.ts';
import { drawn, emblem } from '../parts/figures.ts';
import {
  bulleted,
  factionRow,
  hairline,
  labelled,
  notes,
  section,
  title,
} from '../parts/furniture.ts';
import { entryPlace } from '../parts/links.ts';
import { setStats } from '../parts/stats.ts';
import { filled, joinText, listed, named, secretIf, setText, strong } from '../parts/text.ts';
import { lineOf, voiceOf, type Part, type Press } from '../press.ts';

interface Way {
  readonly scale: number;
  readonly columns: number;
  /** How many lines of recent news. */
  readonly news: number;
}

/** From the roomiest to the tightest that is still easy to read at the table. */
const WAYS: readonly Way[] = [
  { scale: 1.06, columns: 2, news: 6 },
  { scale: 1, columns: 2, news: 5 },
  { scale: 0.95, columns: 2, news: 4 },
  { scale: 0.9, columns: 2, news: 4 },
  { scale: 0.86, columns: 3, news: 4 },
  { scale: 0.8, columns: 3, news: 3 },
];
/** For a faction that no way gets onto one page. */
const FLOWING: Way = { scale: 0.92, columns: 2, news: 6 };
const ROOM_FOR_NOTES = 76;
/** A description this short is one more section. A longer one goes across the page. */
const SHORT_TEXT = 90;
const ATTITUDES = { hostile: 'Hostile', neutral: 'Neutral', friendly: 'Friendly' } as const;

function leadership({ edition }: Press, { leader, seat }: FactionPage): Text {
  const slots = {
    leader: leader ? [strong(...named(leader))] : [],
    seat: seat ? [strong(...named(seat))] : [],
  };
  if (leader)
    return filled(say(edition, seat ? 'Led by {leader} from {seat}' : 'Led by {leader}'), slots);
  return seat ? filled(say(edition, 'Seated at {seat}'), slots) : [];
}

function heading(press: Press, faction: FactionPage): Flow {
  const { edition, design, palette, area } = press;
  const badge = emblem(press, faction, 74 * press.scale ** 2);
  const inset = 74 * press.scale ** 2 + 18;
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
  const words = [
    ...setText(press, joinText(kicker, ' · '), 'kicker', width),
    ...title(press, faction.name, width, 'left'),
    ...spaced(
      2,
      setText(
        press,
        faction.summary,
        voiceOf(press, 'deck', { size: design.voices.deck.size * 0.92 }),
        width,
      ),
    ),
    ...spaced(
      3,
      setText(
        press,
        joinText([leadership(press, faction), standing, secrecyOf(press, faction)], ' · '),
        'body',
        width,
      ),
    ),
  ];
  const spare = Math.max(0, badge.height - heightOf(words)) / 2;
  const room = whole({ height: spare, marks: [] });
  const row = opening([at(0, 0, badge.marks)], [...room, ...shifted(inset, words), ...room]);
  return [...row, ...whole(design.heavyRule(area.width, palette), 9 * press.scale)];
}

function regard({ edition }: Press, { attitude, returned, since, secret }: Relation): Text {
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

function statSections(press: Press, faction: FactionPage, width: number): Flow[] {
  const { edition, palette } = press;
  const size = { width, height: 98 * press.scale ** 2 };
  const chart =
    faction.fortunes &&
    fortunesChart(faction.fortunes, { ...size, palette, size: 8 * Math.min(1, press.scale) });
  const fortunes = chart ? whole(drawn(press, chart, { width, height: 200 })) : [];
  // Two systems may both have "Means".
  const [first = [], ...others] = [...new Set(faction.stats.map((block) => block.title))].map(
    (name) => {
      const rows = faction.stats.flatMap((block) => (block.title === name ? block.rows : []));
      return section(press, name, width, setStats(press, rows, width));
    },
  );
  return [first, section(press, say(edition, 'Fortunes'), width, fortunes), ...others];
}

function factSections(press: Press, faction: FactionPage, width: number): Flow[] {
  const { edition } = press;
  const voice = press.design.voices.aside;
  const goals = faction.goals.map(
    (goal) => (within: number) => setText(press, listed(goal), voice, within),
  );
  const holdings = labelled(press, width, voice, [
    [say(edition, 'Holds'), joinText(faction.holds.map(named))],
    [say(edition, 'Assets'), joinText(faction.assets.map(listed))],
    [say(edition, 'Wants'), joinText(faction.wants.map(listed))],
    [say(edition, 'Provides'), joinText(faction.provides.map(listed))],
    [say(edition, 'People'), joinText(faction.people.map(named))],
    [say(edition, 'Part of'), faction.parent ? named(faction.parent) : []],
    [say(edition, 'Branches'), joinText(faction.branches.map(named))],
    ...commonFields(press, faction),
  ]);
  const relations = faction.relations.map((relation) =>
    factionRow(press, relation.faction, regard(press, relation), width),
  );
  return [
    section(press, say(edition, 'Aims'), width, bulleted(press, width, voice, goals)),
    section(press, say(edition, 'Holdings'), width, holdings),
    section(
      press,
      say(edition, 'Friends and Foes'),
      width,
      series(relations, hairline(press, width, 1.8)),
    ),
  ];
}

function lately(press: Press, faction: FactionPage, width: number, count: number): Flow {
  // A faction that does the same each month would otherwise have room for nothing else.
  const said = faction.lately.map(({ text }) => plainText(text));
  const lines = faction.lately
    .filter(({ text }, index) => said.indexOf(plainText(text)) === index)
    .slice(0, count)
    .map(({ when, text }) => [when.month, text] as const);
  return section(
    press,
    say(press.edition, 'Lately'),
    width,
    labelled(press, width, press.design.voices.aside, lines),
  );
}

function lay(base: Press, faction: FactionPage, way: Way): { press: Press; pager: Pager } {
  const press = { ...base, scale: way.scale };
  const { area, edition } = press;
  const pager = new Pager(area);
  const grid = gridOf(area.width, way.columns, way.columns > 2 ? 15 : 22);
  const gap = lineOf(press) * 0.9;
  const about = say(edition, 'About');
  const sections = [
    ...statSections(press, faction, grid.width),
    ...factSections(press, faction, grid.width),
  ].map((flow) => together(flow, 150));
  const text = account(press, faction, grid.width);
  pager.pour(heading(press, faction));
  if (way === FLOWING) {
    // The stats and the news come first, and the long text runs on.
    const last = [
      lately(press, faction, grid.width, way.news),
      section(press, about, grid.width, text),
    ];
    pager.pour(series([...sections, ...last], gap), gap, grid);
  } else {
    const short = heightOf(text) < SHORT_TEXT;
    pager.pour(
      series([...sections, section(press, about, grid.width, short ? text : [])], gap),
      gap,
      grid,
    );
    const across = short ? [] : whole(inGrid(balance(text, grid.count, Infinity), grid));
    pager.pour(
      series(
        [section(press, about, area.width, across), lately(press, faction, area.width, way.news)],
        gap,
      ),
      gap,
    );
  }
  return { press, pager };
}

/** The roomiest way that leaves space for notes, or else any that keeps to one page. */
function bestWay(press: Press, faction: FactionPage): ReturnType<typeof lay> {
  let single: ReturnType<typeof lay> | undefined;
  for (const way of WAYS) {
    const laid = lay(press, faction, way);
    if (laid.pager.pages.length > 2) break;
    if (laid.pager.pages.length > 1) continue;
    if (laid.pager.room >= ROOM_FOR_NOTES) return laid;
    single ??= laid;
  }
  return single ?? lay(press, faction, FLOWING);
}

export function sheet(base: Press, faction: FactionPage): Part {
  const { press, pager } = bestWay(base, faction);
  const lines = notes(press, press.area.width, pager.room - 11);
  if (lines) pager.place(lines, 11);
  return { ...entryPlace(press.edition, faction.ref), title: faction.name, pages: pager.pages };
}
