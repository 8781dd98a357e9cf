import { listed } from '../../../rules/english.ts';
import { splitRef, type EntryKind, type EntryRef, type Id } from '../../../rules/ids.ts';
import type { Adjustment } from '../../../rules/orders.ts';
import { PLAIN_GOAL, USUAL_CLOCK, type GoalKind } from '../../../rules/plot/types.ts';
import { datePartsOf } from '../dates.ts';
import { KIND_WORDS } from '../directory.ts';
import { wordsIn, type Word } from '../goal-words.ts';
import { unlinked } from '../loose/marks.ts';
import type { Path } from '../loose/wording.ts';
import { readLine } from '../markdown/index.ts';
import type { Inline } from '../prose.ts';
import type { Reading } from '../reading.ts';
import type { GoalKeys } from '../schemas/goal.ts';
import type { Faction, FactionGoal } from '../types.ts';
import type { Written } from '../written.ts';
import type { Entries } from './mentions.ts';
import { GoalReader, type Guess } from './reader.ts';

/** A faction's goals as they were written. Paths start at its entry. */
export interface WrittenGoals {
  readonly keys: readonly GoalKeys[];
  readonly writtenAt: (path: Path) => Written | undefined;
}

const TARGETS: Readonly<Record<GoalKind, readonly EntryKind[]>> = {
  take: ['places'],
  destroy: ['factions', 'people'],
  win: ['factions', 'people'],
  other: ['factions', 'places', 'people'],
};

/** One goal while it is read. */
interface Draft {
  readonly faction: Faction;
  readonly keys: GoalKeys;
  readonly reader: GoalReader;
  readonly reading: Reading;
  readonly writtenAt: (...path: Path) => Written | undefined;
  readonly report: (key: string, message: string, severity?: 'warning') => void;
}

/** The faults of a text are reported when its schema is read, so this second look is silent. */
function lineAt({ writtenAt, reading }: Draft, ...path: Path): readonly Inline[] {
  const text = writtenAt(...path);
  const silent = { ...reading, report: () => undefined, passages: [] };
  return text?.type === 'text' ? readLine(text, silent) : [];
}

function wordsOf(line: readonly Inline[]): Word[] {
  return line.flatMap((node): Word[] => {
    if (typeof node === 'string') return wordsIn(node.replace(/^['’]s\b/, 'own'));
    if (node.type === 'mention')
      return wordsIn(node.text).map((word) => ({ ...word, link: node.ref }));
    return 'children' in node && node.type !== 'secret' ? wordsOf(node.children) : [];
  });
}

function statedTarget({ keys, reading: { directory }, report }: Draft): EntryRef | null {
  if (keys.target === undefined) return null;
  const kinds = TARGETS[keys.kind ?? 'other'];
  const [found, second] = directory.find(unlinked(keys.target), kinds);
  if (found && !second) return found.ref;
  const fault = directory.explain(unlinked(keys.target), kinds);
  if (fault) report('target', fault);
  return null;
}

/** What the GM stated wins, and the words fill in the rest. */
function aimOf(draft: Draft, guess: Guess, words: readonly Word[]): Pick<Guess, 'kind' | 'target'> {
  const { faction, keys, reader, report } = draft;
  const stated = statedTarget(draft);
  if (keys.standing)
    return { kind: 'other', target: stated ?? (guess.standing ? guess.target : null) };
  if (!keys.kind) {
    if (!stated) return guess;
    return { kind: reader.kindByVerb(words, stated), target: stated };
  }
  const { kind } = keys;
  const read = guess.kind === kind ? guess.target : null;
  if (kind === 'other') return { kind, target: stated ?? read };
  const target = stated ?? read ?? reader.named(faction, words, TARGETS[kind]);
  if (!target && keys.target === undefined) {
    const wanted = listed(TARGETS[kind].map((each) => KIND_WORDS[each]));
    report('kind', `A goal of the kind "${kind}" needs a "target": the ${wanted} that it aims at.`);
  }
  return { kind: target ? kind : 'other', target };
}

function checkGoal({ faction, keys, report }: Draft, goal: FactionGoal): void {
  const { clock, steps, due, then } = keys;
  if (goal.target === faction.ref || keys.against === faction.id) {
    report(
      keys.against === faction.id ? 'against' : 'target',
      'A goal cannot be against its own faction.',
    );
  }
  if (clock !== undefined && clock < steps.length) {
    report(
      'clock',
      `This goal has ${steps.length} steps, more than its "clock". Leave "clock" out.`,
    );
  }
  if (keys.standing && (clock ?? due ?? steps[0] ?? then[0]) !== undefined) {
    report(
      'standing',
      'A standing goal never finishes, so it has no "clock", "steps", "due" or "then".',
    );
  }
  const dated = [...then, ...steps.flatMap((step) => step.then)].some(
    ({ date }) => date !== undefined,
  );
  if (dated)
    report(
      'then',
      'A "then" happens on the day of its step. Leave "date" out, and give the goal a "due".',
    );
}

/** The omens, and the `text` of each `then`, by their paths within the goal. */
function textsOf(draft: Draft): Record<string, readonly Inline[]> {
  const { faction, keys, reading, writtenAt } = draft;
  const hidden = keys.secret || faction.secrecy !== 'public';
  const textPaths = (then: readonly Adjustment[], ...at: Path): Path[] =>
    then.flatMap(({ text, secret }, index) =>
      text && !secret ? [[...at, 'then', index, 'text']] : [],
    );
  const paths = [
    ...keys.steps.flatMap(({ then }, index) => [
      ['steps', index, 'omen'],
      ...textPaths(then, 'steps', index),
    ]),
    ...textPaths(keys.then),
  ];
  return Object.fromEntries(
    paths.flatMap((path) => {
      const [written, prose] = [writtenAt(...path), lineAt(draft, ...path)];
      if (written?.type !== 'text' || prose.length === 0) return [];
      // Players read these though the goal or its faction is secret, so they are checked as public.
      if (hidden) readLine(written, { ...reading, self: null, report: () => undefined });
      return [[path.filter((step) => step !== 'text').join('/'), prose]];
    }),
  );
}

function lacksYear({ writtenAt, reading: { calendar } }: Draft): boolean {
  const due = writtenAt('due');
  const parts = calendar && due?.type === 'text' && datePartsOf(calendar, due.text, 'day');
  return Boolean(parts && !('fault' in parts) && parts.year === undefined);
}

function readGoal(draft: Draft): { goal: FactionGoal; guess: Guess; words: Word[] } {
  const { faction, keys, reader } = draft;
  const words = wordsOf(lineAt(draft, 'name'));
  const guess = reader.read(faction, words);
  const { kind, target } = aimOf(draft, guess, words);
  const { name, id, secret, steps, due, then } = keys;
  const moves = (keys.clock ?? due ?? steps[0] ?? then[0]) !== undefined || kind !== 'other';
  const aimsAt = (of: EntryKind): Id | null =>
    kind === 'other' && target?.startsWith(of) ? splitRef(target).id : null;
  const read =
    kind === 'other' ? guess : { ...guess, against: null, place: null, contested: false };
  const goal: FactionGoal = {
    name,
    id,
    secret,
    kind,
    target,
    against: keys.against ?? aimsAt('factions') ?? read.against,
    place: keys.place ?? aimsAt('places') ?? read.place,
    costs: keys.costs ?? guess.costs ?? PLAIN_GOAL.costs,
    asset: null,
    kills: keys.kills ?? keys.kind === 'destroy',
    standing: keys.standing ?? (guess.standing && !moves),
    clock: keys.clock ?? (steps.length || USUAL_CLOCK),
    steps: steps.map((step) => ({
      name: step.name,
      hasOmen: step.omen.length > 0,
      then: step.then,
    })),
    due,
    then,
    notes: {
      texts: textsOf(draft),
      dueLacksYear: lacksYear(draft),
      stated: Object.keys(keys).filter((key) => draft.writtenAt(key)),
    },
  };
  checkGoal(draft, goal);
  if (guess.target && guess.kind === kind && kind !== 'other' && guess.target !== target) {
    const [meant, aimed] = [guess.target, target].map(
      (ref) => ref && draft.reading.directory.get(ref)?.name,
    );
    const message = `The words of this goal name ${meant}, but it is played against its "target", ${aimed}. Change one of the two.`;
    if (aimed) draft.report('target', message, 'warning');
  }
  return { goal, guess: read, words };
}

/** Reads each faction's goals, which takes every entry to be known. */
export function withGoals(
  entries: Entries,
  written: ReadonlyMap<Id, WrittenGoals>,
  outer: Reading,
): Faction[] {
  const readers: GoalReader[] = [];
  const drafts = entries.factions.map((faction) => {
    const { keys = [], writtenAt } = written.get(faction.id) ?? {};
    const goals = keys.map((each, index) => {
      const secrets = each.secret || faction.secrecy !== 'public';
      const reader = (readers[Number(secrets)] ??= new GoalReader(entries, secrets));
      const read = readGoal({
        faction,
        keys: each,
        reader,
        reading: { ...outer, self: faction.ref },
        writtenAt: (...path) => writtenAt?.(['goals', index, ...path]),
        report: (key, ...fault) => outer.report(faction.locate(['goals', index, key]), ...fault),
      });
      const stance = reader.stanceOf(read.words);
      return { ...read, reader, stance, costs: each.costs ?? read.guess.costs };
    });
    return { faction, goals };
  });
  const byId = new Map(drafts.map(({ faction, goals }) => [faction.id, goals]));
  /** How squarely an enemy's open goals are aimed at a faction. */
  const threat = (enemy: Id, faction: Id): number =>
    Math.max(
      0,
      ...(byId.get(enemy) ?? [])
        .filter(({ goal }) => !goal.secret && goal.against === faction)
        .map(({ goal }) => (goal.costs === 'rule' ? 2 : 1)),
    );
  /** The factions with an open goal of each stance at each place. */
  const sited = new Map<string, Set<Id>>();
  for (const { faction, goals } of drafts.filter((each) => each.faction.secrecy === 'public'))
    for (const { goal, stance } of goals.filter((each) => !each.goal.secret)) {
      const key = `${stance} ${goal.place}`;
      sited.set(key, (sited.get(key) ?? new Set<Id>()).add(faction.id));
    }
  /** The one faction that openly wants to save the place that this goal would wreck, or the reverse. */
  const crossing = (id: Id, { kind, place }: FactionGoal, stance: string | null): Id | null => {
    if (!stance || !place || kind !== 'other') return null;
    const [other = null, second] =
      sited.get(`${stance === 'stops' ? 'wrecks' : 'stops'} ${place}`) ?? [];
    return second || other === id ? null : other;
  };
  return drafts.map(({ faction, goals }) => ({
    ...faction,
    goals: goals.map(({ goal, guess, words, reader, stance, costs }, index) => {
      const named = goal.against ?? crossing(faction.id, goal, stance);
      const seeking = guess.contested && !named;
      const enemies = seeking ? reader.enemiesOf(faction) : [];
      const most = Math.max(...enemies.map((enemy) => threat(enemy, faction.id)));
      const [chief = null, equal] = enemies.filter((enemy) => threat(enemy, faction.id) === most);
      const against = named ?? (equal ? null : chief);
      const prize = reader.prize(words, { ...goal, against });
      // A ruler whom nobody challenges has nobody to overthrow.
      const settled = seeking && !against ? null : costs;
      if (settled === 'rule' && !against && goal.kind === 'other' && !goal.standing) {
        const message = `Hearsay cannot tell who has the power that this goal is after. Name that faction as its "against".`;
        outer.report(faction.locate(['goals', index]), message, 'warning');
      }
      return {
        ...goal,
        against,
        asset: prize.asset,
        costs:
          settled ??
          (goal.kind === 'other' && !goal.target?.startsWith('people') ? prize.costs : goal.costs),
      };
    }),
  }));
}
