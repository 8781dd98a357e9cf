/** The `hearsay-rpg/rules` library, which also runs in a browser. See docs/library.md. */
export type { Change, GameEvent, Roll } from './events.ts';
export type { Game } from './game.ts';
export { startWorld } from './gm/admit.ts';
export { askOdds, type AskOdds, type AskTerms } from './reputation/odds.ts';
export { createGame, createOrders, type GameSetup } from './setup.ts';
export { playTurn, type PlayedTurn } from './turn.ts';
export type { World } from './world.ts';
