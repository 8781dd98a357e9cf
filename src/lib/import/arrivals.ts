import { ENTRY_KINDS } from '../../rules/ids.ts';
import { listed } from '../campaign/suggest.ts';
import { counted } from './account.ts';
import { Editable, printsOf, type Keys } from './editable.ts';
import type { Receipt } from './ledger.ts';
import type { Berth, Roster } from './roster.ts';

/** An entry as its source has it. A key without a value takes back what was imported before. */
export interface Arrival {
  readonly berth: Berth;
  readonly keys: Keys;
}

const KIND_WORDS = {
  factions: ['faction', 'factions'],
  places: ['place', 'places'],
  people: ['person', 'people'],
  lore: ['lore entry', 'lore entries'],
} as const;

function tally(berths: readonly Berth[]): string {
  const counts = ENTRY_KINDS.flatMap((kind) => {
    const { length } = berths.filter((berth) => berth.kind === kind);
    return length > 0 ? [counted(length, KIND_WORDS[kind][0], KIND_WORDS[kind][1])] : [];
  });
  return listed(counts, 'and');
}

const isBlank = (value: unknown): boolean =>
  value === false || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** One entry's file on the stage. */
class Landing {
  readonly berth: Berth;
  private readonly keys: Map<string, unknown>;
  private readonly roster: Roster;
  private readonly before: string;
  changed = false;
  contested: string[] = [];

  constructor({ berth, keys }: Arrival, roster: Roster) {
    [this.berth, this.roster] = [berth, roster];
    this.keys = new Map(
      Object.entries(keys).map(([key, value]) => [key, isBlank(value) ? undefined : value]),
    );
    this.before = berth.standing === 'new' ? '' : roster.stage.read(berth.file);
    this.write();
  }

  /** Gives up the key at a line, and returns it. Null if the fault lies elsewhere. */
  retract(text: string, line: number): string | null {
    const key = new Editable(this.berth.file, text).keyAt(line);
    if (!key || this.keys.get(key) === undefined) return null;
    this.keys.set(key, undefined);
    this.write();
    return key;
  }

  receipt(): Receipt {
    const { claim, ref, file, receipt } = this.berth;
    const silent = Object.entries(receipt?.keys ?? {}).filter(([key]) => !this.keys.has(key));
    const keys = { ...Object.fromEntries(silent), ...printsOf(Object.fromEntries(this.keys)) };
    const { importer } = this.roster;
    return { importer, source: claim.source, name: claim.name, ref, file, keys };
  }

  private write(): void {
    const { file, receipt } = this.berth;
    const editable = new Editable(file, this.before);
    this.contested = editable.merge(receipt?.keys ?? {}, Object.fromEntries(this.keys));
    const text = editable.text();
    if (text !== null || this.changed) this.roster.stage.put(file, text ?? this.before);
    this.changed = text !== null;
  }
}

/** Whatever the loader still refuses is left out, key by key, until the campaign is sound. */
function mend(landings: readonly Landing[], { stage }: Roster): void {
  const byFile = new Map(landings.map((landing) => [landing.berth.file, landing]));
  for (let faults = stage.faults(); faults.length > 0; faults = stage.faults()) {
    const own = faults.filter(({ file }) => byFile.has(file));
    const texts = new Map(own.map(({ file }) => [file, stage.read(file)]));
    const mended = own.filter(({ file, line = 1, message }) => {
      const key = byFile.get(file)?.retract(texts.get(file) ?? '', line);
      if (key) stage.account.tell('left', `The "${key}" of ${file}. ${message}`);
      return key;
    });
    if (mended.length === 0) stage.giveUp(faults, 'It would have caused these problems.');
  }
}

function recount(landings: readonly Landing[], roster: Roster): void {
  const { account } = roster.stage;
  const berths = [...roster.berths.values()];
  const fresh = berths.filter(({ standing }) => standing === 'new');
  if (fresh.length > 0) account.tell('came', tally(fresh));
  else if (!landings.some(({ changed }) => changed)) account.tell('came', 'Nothing new');
  for (const { berth, changed, contested } of landings) {
    if (changed && berth.standing !== 'new') account.tell('came', 'Changes to', berth.name);
    if (contested.length > 0) {
      const where = `${berth.file} (${contested.join(', ')})`;
      account.tell('kept', 'Where the source now says something else', where);
    }
  }
  const isOpen = (berth: Berth): boolean => {
    if (berth.standing === 'new' || roster.decides(berth.ref, 'secret')) return !berth.hidden;
    return roster.campaign[berth.kind].some(
      (one) => one.ref === berth.ref && one.secrecy === 'public',
    );
  };
  const present = berths.filter(({ standing }) => standing !== 'deleted');
  const open = present.filter(isOpen);
  for (const { standing, name } of berths) {
    if (standing === 'own') account.tell('kept', 'Entries of your own with the same name', name);
    if (standing === 'deleted') account.tell('kept', 'Deleted by you, and not brought back', name);
  }
  for (const { claim, file } of open)
    if (claim.secret) account.tell('look', 'Secret in the source, but public in your files', file);
  account.tell('seen', open.length > 0 ? `Pages for ${tally(open)}` : 'No page from this source');
  const hidden = present.length - open.length;
  if (hidden > 0)
    account.tell('seen', `Nothing of ${counted(hidden, 'secret entry', 'secret entries')}`);
}

/** Writes the entries to the stage, and notes in the ledger what the source gave. */
export function land(arrivals: readonly Arrival[], roster: Roster): void {
  const { ledger, account } = roster.stage;
  const landings = arrivals
    .filter(({ berth }) => berth.standing === 'new' || berth.standing === 'imported')
    .map((arrival) => new Landing(arrival, roster));
  mend(landings, roster);
  recount(landings, roster);
  const receipts = landings.map((landing) => landing.receipt());
  const renewed = new Set(landings.map(({ berth }) => berth.receipt));
  const claimed = new Set([...roster.berths.values()].map(({ receipt }) => receipt));
  const sources = new Set(receipts.map(({ source }) => source));
  const others = ledger.entries.filter(
    (old) => !renewed.has(old) && !(old.importer === roster.importer && sources.has(old.source)),
  );
  for (const old of others) {
    const gone = old.importer === roster.importer && !claimed.has(old);
    if (gone && roster.stage.has(old.file))
      account.tell('kept', 'Imported earlier, and not in this import', old.file);
  }
  ledger.entries = [...others, ...receipts];
}
