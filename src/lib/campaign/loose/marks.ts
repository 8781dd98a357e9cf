import { formatHex } from 'culori';
import { splitRef, type EntryKind } from '../../../rules/ids.ts';
import { readDay, readPastDate, type Reach } from '../dates.ts';
import { readLine, readProse, readWords } from '../markdown/index.ts';
import { addPassage, type Reading } from '../reading.ts';
import { looseKey } from '../slug.ts';
import { quoted } from '../suggest.ts';
import type { WrittenText } from '../written.ts';
import type { Mark } from './shape.ts';

/** A name that may be written as a link: `[[Brinehold|the town]]`. */
export function unlinked(text: string): string {
  return /^!?\[\[([^[\]|]+)(\|[^[\]]*)?\]\]$/.exec(text.trim())?.[1] ?? text.trim();
}

type Translate = (written: WrittenText, reading: Reading) => unknown;

const reference =
  (kind: EntryKind): Translate =>
  ({ text, at }, { directory, report }) => {
    const name = unlinked(text);
    const [found, second] = directory.find(name, [kind]);
    if (found && !second) return splitRef(found.ref).id;
    const fault = directory.explain(name, [kind]);
    if (fault) report(at, fault);
    return name;
  };

/** A person's ref, or else a faction's. */
function speaker({ text, at }: WrittenText, { directory, report }: Reading): string {
  const name = unlinked(text);
  const kinds: EntryKind[] =
    directory.find(name, ['people']).length > 0 ? ['people'] : ['people', 'factions'];
  const [found, second] = directory.find(name, kinds);
  const fault = (!found || second) && directory.explain(name, kinds);
  if (fault) report(at, fault);
  return found?.ref ?? `people/${name}`;
}

const asset =
  (kind: 'image' | 'font'): Translate =>
  (written, reading) => {
    const found = reading.assets.find(kind, unlinked(written.text), written.at.file);
    if ('fault' in found) reading.report(written.at, found.fault);
    const picture = { asset: 'asset' in found ? found.asset : '', alt: '' };
    if (kind === 'font') return picture.asset;
    addPassage(reading, written, [
      { type: 'paragraph', children: [{ type: 'image', ...picture }] },
    ]);
    return picture;
  };

const day =
  (reach: Reach): Translate =>
  ({ text, at }, { calendar, turn, report }) => {
    const found = calendar ? readDay(calendar, text, turn, reach) : { day: 0 };
    if ('day' in found) return found.day;
    report(at, found.fault);
    return calendar?.spanOf(turn ?? 1).first;
  };

function color({ text, at }: WrittenText, { report }: Reading): string {
  const hex = formatHex(text.trim().toLowerCase()) ?? formatHex(looseKey(text));
  if (!hex) report(at, `${quoted(text)} is not a color. Write one like "#8a2f1d" or "dark red".`);
  return hex ?? '#000000';
}

/** After reporting a fault each still gives a value of the right sort, so that checks go on. */
const TRANSLATIONS: Record<Exclude<Mark, 'item'>, Translate> = {
  factions: reference('factions'),
  places: reference('places'),
  people: reference('people'),
  speaker,
  date: day('within'),
  due: day('onward'),
  past({ text, at }, { calendar, report }) {
    const found = calendar && readPastDate(calendar, text);
    if (found && 'date' in found) return found;
    if (found) report(at, found.fault);
    return { date: 0, precision: 'day' };
  },
  verbatim: ({ text }) => text.trim(),
  line: readLine,
  prose: readProse,
  image: asset('image'),
  font: asset('font'),
  color,
};

/** Turns a GM's words into what a marked field holds. Unmarked text is plain words. */
export function translate(mark: Mark | undefined, written: WrittenText, reading: Reading): unknown {
  return (mark && mark !== 'item' ? TRANSLATIONS[mark] : readWords)(written, reading);
}
