import * as z from 'zod';

/**
 * Fields that a GM writes in words and the rules read as ids and numbers. The campaign loader
 * sees the `field` mark and translates the value before the schema checks it.
 */
export type FieldMark = 'factions' | 'places' | 'people' | 'date' | 'item';

export const factionField = z.string().meta({ field: 'factions' });
export const placeField = z.string().meta({ field: 'places' });
export const personField = z.string().meta({ field: 'people' });

/** Written as "12 Sow", read as a `Day`. */
export const dateField = z.int().meta({ field: 'date' });

/** Lets a locked turn find an item again. It is never read in play, and never shown to players. */
export const idField = z.string().optional().describe('Written by Hearsay at a lock. Leave it.');

/** Written as plain words, or as `{name: …, secret: true}`. */
export const itemField = z
  .strictObject({ name: z.string().min(1), secret: z.boolean().default(false), id: idField })
  .meta({ field: 'item' });

/** A goal, asset, aspect or the like. The rules carry its wording and never read it. */
export interface Item {
  readonly name: string;
  readonly secret: boolean;
  readonly id?: string | undefined;
}

/** The faces of dice that were rolled at the table. */
export function facesField(sides: number): z.ZodArray<z.ZodInt> {
  return z.array(z.int().min(1).max(sides));
}
