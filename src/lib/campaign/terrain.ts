import * as z from 'zod';
import type { Source } from './problems.ts';
import type { Reading } from './reading.ts';

export const GROUNDS = ['water', 'plain', 'hills', 'forest'] as const;

const percent = z.number().min(-100).max(200);
const terrainSchema = z.object({
  /** The map's width over its height. */
  aspect: z.number().min(0.1).max(10),
  /** Each spot of the map is as the nearest of these. Those with one `realm` lie within one border. */
  points: z
    .array(z.tuple([percent, percent, z.enum(GROUNDS), z.int().min(0)]))
    .min(3)
    .max(200_000),
});

/** A world's own coast, hills and borders. It names nothing, and so holds no secret. */
export type Survey = z.output<typeof terrainSchema>;

export function readSurvey(name: string, at: Source, { assets, report }: Reading): Survey | null {
  const found = assets.find('terrain', name, at.file);
  if ('fault' in found) report(at, found.fault);
  else {
    try {
      return terrainSchema.parse(JSON.parse(assets.text(found.asset)));
    } catch {
      report(at, `${found.asset} is damaged. Import the map again, or take out "terrain".`);
    }
  }
  return null;
}
