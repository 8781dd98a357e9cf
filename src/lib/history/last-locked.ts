import * as z from 'zod';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Files } from '../files/index.ts';
import { MEMORY_FOLDER, readJson, readMemory } from './memory.ts';
import { TurnStore } from './turn-store.ts';

/** How far history reaches is noted twice, since a sync tool or a backup can lose either folder. */
const IN_CHRONICLE = 'chronicle/locked.json';
const IN_MEMORY = `${MEMORY_FOLDER}/locked.json`;

/** Only `unlock` lowers `through`, so the note with more unlocks is the newer. */
const noteSchema = z.object({ through: z.int().min(0), unlocks: z.int().min(0) });
type Note = z.output<typeof noteSchema>;

function newestNote(files: Files): Note | undefined {
  return [IN_CHRONICLE, IN_MEMORY]
    .flatMap((file) => readJson(files, file, noteSchema) ?? [])
    .sort((a, b) => b.unlocks - a.unlocks || b.through - a.through)[0];
}

/** Format 1 kept no note, so this reads the traces that locking a turn left. */
function wasLocked(files: Files, turn: number): boolean {
  const holdsTurn = (outer: TurnStore): boolean =>
    outer.stores().some((store) => store.turns().includes(turn));
  if (holdsTurn(TurnStore.unlocked(files))) return false;
  // A month that players were shown keeps its printed copy until it is locked.
  const shown = readMemory(files).shown.includes(fingerprint([turn, false]));
  if (shown && !holdsTurn(TurnStore.printed(files))) return true;
  if (!files.has(TurnStore.locked(files).name)) return false;
  // `next` locks a turn and starts the file of the one after it. With `today` it locks one less.
  const text = (file: string): string => (files.has(file) ? files.text(file) : '');
  const started = turn + (/^today:/im.test(text('campaign.yaml')) ? 2 : 1);
  return new RegExp(`^# Turn ${started}, .*: what the party did`, 'm').test(
    text(`turns/${started}.yaml`),
  );
}

/** The last turn that was locked, whether or not its file is still there. */
export function lastLocked(files: Files): number {
  const present = TurnStore.locked(files).turns().at(-1) ?? 0;
  const noted = newestNote(files)?.through ?? (wasLocked(files, present + 1) ? present + 1 : 0);
  return Math.max(present, noted);
}

/** Putting news out leaves `chronicle/` alone, as does a lock that finds nothing played. */
export function noteLastLocked(
  files: Files,
  through: number,
  by: 'lock' | 'unlock' | 'news',
): void {
  const inChronicle = by === 'unlock' || (by === 'lock' && through > 0);
  const places = inChronicle ? [IN_CHRONICLE, IN_MEMORY] : [IN_MEMORY];
  const unlocks = (newestNote(files)?.unlocks ?? 0) + Number(by === 'unlock');
  const text = `${JSON.stringify({ through, unlocks })}\n`;
  const outdated = places.filter((file) => !files.has(file) || files.text(file) !== text);
  files.save(outdated.map((file) => [file, text]));
}
