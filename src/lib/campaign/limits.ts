/** Each is far above real use, and stated in docs/files.md. */
export const LIMITS = {
  /** Bytes in one YAML, Markdown or CSS file. */
  fileSize: 4_000_000,
  /** Bytes in one image or font. */
  assetSize: 50_000_000,
  /** Characters in one text. */
  textLength: 200_000,
  /** Lines in one text, and cells in one row of a table. */
  textLines: 5000,
  columns: 100,
  /** Lines and commas in one file's YAML. */
  yamlValues: 200_000,
  /** Characters in a name, a goal or the like. */
  nameLength: 1000,
  /** Marks of Markdown, such as `*` and `[`, in one paragraph. */
  paragraphMarks: 2000,
  entries: 20_000,
  factions: 500,
  turns: 1200,
  /** Days in one turn. */
  turnDays: 2000,
  /** Levels of folders, of YAML, of quotes and lists, of embeds, and of places within places. */
  nesting: 40,
  /** Values that the aliases of one YAML file may repeat. */
  aliasValues: 100_000,
  /** Texts that one entry may draw in through its embeds and theirs. */
  embeds: 500,
} as const;

/** 200000 as "200,000", in any locale. */
export function figure(limit: number): string {
  return limit.toLocaleString('en-US');
}
