import { z } from 'zod';
import { dateField, factionField } from '../fields.ts';

export const askSchema = z.strictObject({
  of: factionField.describe('The faction that the party asks.'),
  for: z.string().min(1).describe('What the party asks for.'),
  scale: z
    .int()
    .min(1)
    .max(4)
    .meta({ range: "An ask's scale runs from 1 (routine) to 4 (all but impossible)" }),
  using: z.enum(['force', 'cunning', 'wealth']).optional(),
  date: dateField.optional(),
});
export type Ask = z.output<typeof askSchema>;
