import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeAll, type Note } from './generated.ts';

const COLLECTION = `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
export const collections = { notes: defineCollection({ loader: glob({ pattern: '**/*.md', base: './notes' }) }) };
`;

const NOTE_PAGE = `---
import { getCollection, render } from 'astro:content';
export async function getStaticPaths() {
  return (await getCollection('notes')).map((note) => ({ params: { id: note.id }, props: { note } }));
}
const { note } = Astro.props;
const { Content } = await render(note);
---
<html lang="en"><head><title>{note.data.name}</title></head><body><h1>{note.data.name}</h1><Content /></body></html>
`;

/** Astro as it comes, with one plain page for each note in a content collection. */
export function stockSite(folder: string, notes: readonly Note[], modules: string): string {
  writeAll(folder, [
    { file: 'package.json', text: '{"type": "module"}' },
    // Its caches go in the project, so that each new folder starts cold, as Hearsay does.
    {
      file: 'astro.config.mjs',
      text: "export default { cacheDir: './.cache', vite: { cacheDir: './.vite' } };",
    },
    { file: 'src/content.config.ts', text: COLLECTION },
    { file: 'src/pages/[...id].astro', text: NOTE_PAGE },
    ...notes.map(({ file, text }) => ({ file: `notes/${file}`, text })),
  ]);
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
  return folder;
}
