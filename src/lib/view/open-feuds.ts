import { compareText, type Id } from '../../rules/ids.ts';
import type { Feud } from '../../rules/plot/types.ts';
import { spell } from '../chronicle/log-words.ts';
import { stakeOf } from '../chronicle/plot-status.ts';
import { believedWorld } from './believed-world.ts';
import { DossierBuilder } from './dossier-builder.ts';
import type { GoalClock, Named, When } from './dossier-types.ts';
import type { Knowledge } from './knowledge.ts';
import { knownFeud } from './known-goals.ts';
import type { KnownStake } from './plot-types.ts';
import type { Noun } from './types.ts';

/** A feud that has not ended, for the pages of those in it. */
export interface OpenFeud {
  /** The one that began it comes first. For players, a hidden side goes by its cover. */
  readonly sides: readonly [Named, Named];
  readonly stake:
    | { readonly type: 'entry'; readonly entry: Named }
    | ({ readonly type: 'goal'; readonly faction: Named } & Pick<
        GoalClock,
        'text' | 'kind' | 'aim'
      >)
    | { readonly type: 'words'; readonly text: string; readonly secret: boolean }
    | null;
  readonly since: When;
  /** Null while they are level, and under `stats: none`. */
  readonly ahead: Named | null;
  readonly secret: boolean;
}

const named = ({ ref, name }: Noun): Named => ({ ref, name, secret: false });

function shownStake(stake: KnownStake): OpenFeud['stake'] {
  if (stake.type === 'words') return { type: 'words', text: stake.item.name, secret: false };
  if (stake.type !== 'goal') return { type: 'entry', entry: named(stake.noun) };
  const { faction, name, kind, target, opponent } = stake.goal;
  const aim = target ?? opponent;
  if (!name && !aim) return null;
  return {
    type: 'goal',
    faction: named(faction),
    text: name?.name ?? null,
    kind,
    aim: aim && named(aim),
  };
}

function openFeud(builder: DossierBuilder, feud: Feud): OpenFeud[] {
  const { now, knowledge } = builder;
  const known = knownFeud(now, feud);
  if (!known && !now.gm) return [];
  const side = (id: Id): Named =>
    builder.named('factions', id) ?? named(now.noun(`factions/${id}`));
  const sides = [side(feud.sides[0]), side(feud.sides[1])] as const;
  const open = known?.stake ? shownStake(known.stake) : null;
  const hidden = (): OpenFeud['stake'] => {
    const text = spell(now.chronicle.entryIndex, ` ${stakeOf(believedWorld(now), feud)}`).trim();
    return { type: 'words', text, secret: known !== null };
  };
  const level = feud.lead === 0 || now.statsShown === 'none';
  return [
    {
      sides,
      stake: open ?? (now.gm && feud.stake ? hidden() : null),
      since: knowledge.when(feud.since),
      ahead: level ? null : sides[feud.lead > 0 ? 0 : 1],
      secret: known === null,
    },
  ];
}

/** Those that the audience knows of today, oldest first. */
export function openFeuds(knowledge: Knowledge): OpenFeud[] {
  if (!knowledge.chronicle.game.clocks) return [];
  const builder = new DossierBuilder(knowledge);
  const order = ({ sides }: OpenFeud): string => sides.map(({ name }) => name).join('\n');
  return (
    believedWorld(knowledge.now)
      .feuds()
      .filter(({ ending }) => !ending)
      .flatMap((feud) => openFeud(builder, feud))
      // By what is shown, since the id of a hidden side would tell.
      .sort((a, b) => a.since.day - b.since.day || compareText(order(a), order(b)))
  );
}
