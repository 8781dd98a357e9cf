import { clamp } from '../dice.ts';
import { named, type Id } from '../ids.ts';
import type { Context, Scene } from '../system.ts';
import { MAX_HP, MAX_LEVEL, MAX_TRAITS, type Intent, type Level, type Moves } from './types.ts';

export function shift(scene: Scene<Moves>, faction: Id, stat: Level | 'hp', by: number): void {
  const max = stat === 'hp' ? MAX_HP : MAX_LEVEL;
  scene.set(faction, { [stat]: clamp(scene.stats(faction)[stat] + by, 0, max) });
}

function aimObstacle(context: Context<Moves>, { move, trait }: Intent, target: Id): string | null {
  if (!context.world.isActive(target)) return 'is not active';
  const { resource, influence, hp, traits } = context.stats(target);
  if (move === 'attack-base' && hp === 0) return 'has no HP left';
  if (move === 'political-attack' && influence === 0) return 'has no Influence left';
  if (move !== 'destroy-resources') return null;
  if (trait) return traits.includes(trait) ? null : `does not have the trait ${trait}`;
  return resource === 0 ? 'has no Resource left' : null;
}

/** Why a move cannot be made as things stand, if it cannot. */
export function obstacleTo(context: Context<Moves>, actor: Id, intent: Intent): string | null {
  const { move, target, trait } = intent;
  if (target) {
    const obstacle = aimObstacle(context, intent, target);
    return obstacle && `${named('factions', target)} ${obstacle}.`;
  }
  const { resource, influence, traits } = context.stats(actor);
  if (move === 'gain-influence' && influence === MAX_LEVEL) return 'Its Influence is already 8.';
  if (move === 'gain-resources' && resource === MAX_LEVEL) return 'Its Resource is already 8.';
  if (move === 'gain-resources' && influence === 0) return 'It has no Influence to spend.';
  if (move !== 'buy-trait') return null;
  if (resource === 0) return 'It has no Resource to spend.';
  if (!trait || traits.length === MAX_TRAITS) return 'It already has three traits.';
  return traits.includes(trait) ? `It already has the trait ${trait}.` : null;
}
