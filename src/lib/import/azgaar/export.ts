import { parseFragment, type DefaultTreeAdapterTypes } from 'parse5';
import * as z from 'zod';
import { refuse } from '../../campaign/problems.ts';
import { readSource } from '../source.ts';

/** A full export lists every cell, and is far larger than a campaign's own files. */
const MOST_BYTES = 120_000_000;
const AGAIN =
  "In Azgaar's Fantasy Map Generator, choose Export, then the full JSON, and name the saved file.";

const number = z.coerce.number();
const maybeNumber = number.optional().catch(undefined);
const text = z.string().catch('');
const name = text.transform((typed) =>
  typed.replace(/\[\[|\]\]|%%|<!--|[\p{Cc}\s]+/gu, ' ').trim(),
);
const switched = z.unknown().optional().transform(Boolean);

function wordsIn(node: DefaultTreeAdapterTypes.Node): string {
  if ('value' in node) return node.value;
  if (!('childNodes' in node) || /^(script|style|iframe)$/.test(node.nodeName)) return '';
  const words = node.childNodes.map(wordsIn).join('');
  return /^(p|div|br|li|h\d)$/.test(node.nodeName) ? `\n\n${words}\n\n` : words;
}

/** The generator keeps notes as HTML. */
const note = text.transform((html) =>
  wordsIn(parseFragment(html))
    .replace(/\s*\n\s*\n\s*/g, '\n\n')
    .trim(),
);

/** By its number. The first of each list is a placeholder, and deleted items stay in it. */
function living<Item extends { i: number }>(item: z.ZodType<Item>): z.ZodType<Map<number, Item>> {
  const isAlive = (one: unknown): boolean => Object(one).i > 0 && !Object(one).removed;
  return z
    .preprocess((list) => (Array.isArray(list) ? list.filter(isAlive) : list), z.array(item))
    .transform((items) => new Map(items.map((one) => [one.i, one])));
}

const campaign = z.object({ name, start: number, end: maybeNumber });
const state = z.object({
  i: number,
  name,
  fullName: name,
  formName: name,
  color: text,
  capital: maybeNumber,
  culture: maybeNumber,
  urban: maybeNumber,
  rural: maybeNumber,
  diplomacy: z.array(text).catch([]),
  campaigns: z.array(campaign).catch([]),
  note,
});
const burg = z.object({
  i: number,
  name,
  x: number,
  y: number,
  cell: maybeNumber,
  state: maybeNumber,
  culture: maybeNumber,
  population: maybeNumber,
  port: switched,
  citadel: switched,
  temple: switched,
  note,
});
const named = living(z.object({ i: number, name, fullName: name })).catch(new Map());
const point = z.tuple([number, number]);
const cell = z.object({
  p: point,
  h: number,
  biome: maybeNumber,
  state: maybeNumber,
  province: maybeNumber,
});

const exportSchema = z.object({
  info: z
    .object({ mapName: name, seed: z.coerce.string(), width: maybeNumber, height: maybeNumber })
    .partial()
    .catch({}),
  settings: z
    .object({
      populationRate: maybeNumber,
      urbanization: maybeNumber,
      options: z.object({ year: maybeNumber }).optional(),
    })
    .catch({}),
  pack: z.object({
    states: living(state),
    burgs: living(burg),
    provinces: named,
    cultures: named,
    cells: z.array(cell).default([]),
  }),
  grid: z.object({ boundary: z.array(point) }).catch({ boundary: [] }),
  notes: z.array(z.object({ id: text, legend: note })).catch([]),
});
/** The placeholder state keeps, in place of attitudes, each war's name and its course. */
const chronicleSchema = z.array(z.array(name).catch([])).catch([]);

export type MapExport = z.output<typeof exportSchema> & { readonly chronicle: string[][] };
export type State = z.output<typeof state>;
export type Burg = z.output<typeof burg>;

export function readMapExport(file: string): MapExport {
  if (/\.(map|gz)$/i.test(file)) refuse(file, `This is a saved map, and no export. ${AGAIN}`);
  const json = readSource(file, AGAIN, undefined, undefined, MOST_BYTES);
  let data;
  try {
    data = JSON.parse(json);
  } catch {
    refuse(file, `This is not a whole JSON file. ${AGAIN}`);
  }
  if (!data?.pack?.states) refuse(file, `This is not a full or minimal export of a map. ${AGAIN}`);
  const result = exportSchema.safeParse(data);
  if (!result.success) {
    const part = result.error.issues[0]?.path.slice(0, 2).join('.');
    refuse(file, `The part "${part}" of this export is missing or damaged. ${AGAIN}`);
  }
  return { ...result.data, chronicle: chronicleSchema.parse(data.pack.states[0]?.diplomacy) };
}
