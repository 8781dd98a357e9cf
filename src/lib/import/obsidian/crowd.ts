import { castOf, CROWD, setCast } from '../../start/cast.ts';
import { isWritable, type Matches } from '../matches.ts';

/** A vault has a note for every faction of its world, and few of them are meant to take turns. */
export function thinCrowd(matches: Matches): void {
  const { draft, campaign: before } = matches;
  const cast = castOf(draft.sound());
  const known = cast.filter(({ secret, canPlay }) => canPlay && !secret);
  const isOurs = new Set([...matches.bySource.values()].filter(isWritable).map(({ ref }) => ref));
  const isUntouched = before.settings.turns === 0 && cast.every(({ takesTurns }) => takesTurns);
  if (draft.record.cast || !isUntouched || cast.length <= CROWD || known.length < 2) return;
  const playing = cast.filter(({ ref, suggested }) => suggested || !isOurs.has(ref));
  setCast(
    draft.sound(),
    playing.map(({ ref }) => ref),
  );
  draft.record.cast = true;
  draft.check();
  draft.report.look(
    `${cast.length} factions are more than a table can follow, so only the best equipped take turns`,
  );
}
