import { agendas } from './agendas/index.ts';
import { fate } from './fate/index.ts';
import { intrigue } from './intrigue/index.ts';
import { moves } from './moves/index.ts';
import { reputation } from './reputation/index.ts';
import type { RuleSystem } from './system.ts';

/** The built-in rule systems, in the order in which they act within a day. */
export const SYSTEMS: readonly RuleSystem[] = [intrigue, moves, fate, agendas, reputation];

export const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);

/** It plays well without any stats, so an import turns it on beside those that it finds stats for. */
export const FALLBACK_SYSTEM = agendas.id;
