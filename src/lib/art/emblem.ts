import { say, type Edition, type FactionPage } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import { path } from './svg.ts';

/** `#rrggbb` */
export function colorOf(_edition: Edition, faction: FactionPage): string {
  return faction.color ?? '#27496d';
}

/** 100 wide and from 100 to 120 high, by genre. The caller shows `emblem.image` if there is one. */
export function emblemOf(edition: Edition, faction: FactionPage): Drawing {
  const shapes = path('M3 3H97V60Q97 98 50 117Q3 98 3 60Z', { fill: colorOf(edition, faction) });
  const title = say(edition, 'Emblem of {name}', { name: faction.name });
  return { width: 100, height: 120, shapes, labels: [], title };
}
