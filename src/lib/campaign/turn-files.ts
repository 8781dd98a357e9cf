import type * as z from 'zod';
import type { EntryRef } from '../../rules/ids.ts';
import { extraValues } from '../../rules/system.ts';
import { ordersIn } from '../../rules/telling.ts';
import { changesMadeBy } from './adjusted-facts.ts';
import { isYaml, stemOf, type CampaignFolder } from './folder.ts';
import { figure, LIMITS } from './limits.ts';
import { readLoose } from './loose/index.ts';
import { unlinked } from './loose/marks.ts';
import { readLine } from './markdown/index.ts';
import type { Report } from './problems.ts';
import { checkOnly, ownStories } from './own-stories.ts';
import type { Inline } from './prose.ts';
import type { Reading } from './reading.ts';
import { revealedBy } from './reveals.ts';
import { blocksIn } from './schemas/fields.ts';
import { turnSchema, type TurnKeys } from './schemas/turn.ts';
import { quoted } from './suggest.ts';
import type { AnyEntry, TurnFile } from './types.ts';
import type { Written } from './written.ts';
import { readYaml } from './yaml.ts';

/** What a turn file may refer to. */
interface Referable {
  readonly entries: ReadonlyMap<EntryRef, AnyEntry>;
  /** Null if the settings could not be read. */
  readonly rules: readonly string[] | null;
}

/** A turn's reveals wait for all the files, since they can name any earlier adjustment. */
type ReadTurn = Omit<TurnFile, 'reveal' | 'privateReveal'> & {
  reveal(turns: readonly ReadTurn[]): TurnFile['privateReveal'];
};

/** A stake can be any words, so a slip in a name would pass for them. `{name: …}` says that it is none. */
function checkStake(stake: Written | undefined, { directory, report }: Reading): void {
  if (stake?.type !== 'text') return;
  const typed = unlinked(stake.text);
  const kinds = ['places', 'people'] as const;
  const found = directory.find(typed, kinds);
  const meant = found.length === 0 && directory.nearestName(typed, kinds);
  if (meant) {
    const message = `There is no place or person called ${quoted(typed)}. Did you mean ${quoted(meant)}? If these are your own words, write them as {name: …}.`;
    report(stake.at, message);
  } else if (found.length > 1) report(stake.at, directory.explain(typed, kinds) ?? '');
}

function readTurn(
  turn: number,
  written: Written,
  { entries, rules }: Referable,
  schema: z.ZodType<TurnKeys>,
  outer: Reading,
): ReadTurn | null {
  const reading = { ...outer, turn };
  const { value: keys, locate, writtenAt } = readLoose(schema, written, reading);
  if (!keys) return null;
  const first = reading.calendar?.spanOf(turn).first ?? 0;
  if (writtenAt(['until']) && reading.calendar && reading.calendar.paceOf(turn) !== 'session') {
    const message = `"until" ends a turn that is one game session, and turn ${turn} is none. Take it out, or write "turn: session" in campaign.yaml.`;
    reading.report(locate(['until']), message);
  }
  const dated = <Item extends { date?: number | null | undefined }>(
    item: Item,
  ): Item & { date: number } => ({ ...item, date: item.date ?? first });

  const isOn = (system: string, path: readonly string[]): boolean => {
    if (system === 'all' || !rules || rules.includes(system)) return true;
    reading.report(
      locate(path),
      `The ${system} rules are off, so this does nothing. Add ${system} to "rules" in campaign.yaml.`,
      'warning',
    );
    return false;
  };
  const systems = Object.entries(blocksIn(reading.systems, keys)).filter(([system]) =>
    isOn(system, [system]),
  );
  const extras = reading.systems.flatMap((system) =>
    Object.entries(extraValues([system], 'turn', keys)).filter(
      ([key]) => writtenAt([key]) && isOn(system.id, [key]),
    ),
  );
  const reroll = Object.entries(keys.reroll).filter(([system]) => isOn(system, ['reroll', system]));

  // The rules carry these texts as plain words, and the news needs their links and emphasis.
  const texts: Record<string, readonly Inline[]> = {};
  const blocks = Object.fromEntries([...systems, ...extras]);
  for (const [path] of ordersIn({ deeds: keys.deeds, adjust: keys.adjust, ...blocks })) {
    const text = writtenAt([...path, 'text']);
    if (text?.type === 'text') texts[path.join('/')] = readLine(text, { ...reading, passages: [] });
  }

  keys.feuds.forEach((_, index) => checkStake(writtenAt(['feuds', index, 'stake']), reading));

  const within =
    (list: string): typeof locate =>
    (path) =>
      locate([list, ...path]);
  for (const list of ['news', 'rumors', 'reveal'] as const)
    checkOnly(keys[list], entries, within(list), reading.report);

  return {
    turn,
    partyAt: keys.party.at,
    orders: {
      deeds: keys.deeds,
      adjust: keys.adjust,
      feuds: keys.feuds,
      reroll: Object.fromEntries(reroll) as Record<string, number>,
      veto: keys.veto,
      systems: blocks,
    },
    texts,
    reveal: (turns) =>
      keys.reveal.flatMap(({ entry, announce, only, date = first }, index) => {
        const changes = turns
          .flatMap((each) => (each.turn <= turn ? each.orders.adjust : []))
          .filter((adjustment) => (adjustment.date ?? date) <= date)
          .flatMap(changesMadeBy);
        const at = locate(['reveal', index, 'entry']);
        const targets = revealedBy(entry, at, entries, changes, reading);
        return targets.map((target) => ({ ...target, announce, only, date }));
      }),
    news: ownStories(keys.news, entries, within('news'), reading.report).map(dated),
    recaps: keys.recaps.map(dated),
    rumors: keys.rumors.map(dated),
    rewrite: Object.entries(keys.rewrite).map(([event, words]) => ({ event, ...words })),
    locate,
  };
}

/** The file of each turn that has one. */
export function turnFilesIn(folder: CampaignFolder, report: Report): Map<number, string> {
  const files = new Map<number, string>();
  for (const file of folder.filesUnder('turns').filter(isYaml)) {
    const turn = Number(/^(?:turn[ _-]?)?(\d+)(?:[ _-]+\p{L}.*)?$/iu.exec(stemOf(file))?.[1]);
    const other = files.get(turn);
    if (!(turn >= 1 && turn <= LIMITS.turns)) {
      report(
        { file },
        `A turn file is named for its turn, from 1 to ${figure(LIMITS.turns)}, as in turns/3.yaml. Rename it.`,
      );
    } else if (other) {
      report({ file }, `${other} is also a file for turn ${turn}. Keep one of the two.`);
    } else files.set(turn, file);
  }
  return files;
}

export function readTurnFiles(
  folder: CampaignFolder,
  referable: Referable,
  reading: Reading,
): Map<number, TurnFile> {
  const schema = turnSchema(reading.systems);
  const turns = [...turnFilesIn(folder, reading.report)].flatMap(
    ([turn, file]) =>
      folder.read(file, (source) => readTurn(turn, readYaml(source), referable, schema, reading)) ??
      [],
  );
  return new Map(
    turns
      .sort((a, b) => a.turn - b.turn)
      .map((read) => {
        const reveals = read.reveal(turns);
        const reveal = reveals.filter(({ only }) => only.length === 0);
        const privateReveal = reveals.filter(({ only }) => only.length > 0);
        return [read.turn, { ...read, reveal, privateReveal }];
      }),
  );
}
