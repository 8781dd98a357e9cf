// Copies the cuts that the looks use out of the font packages, which have five times as much.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cutsOf, folderOf, printFileOf, webFileOf, type Cut } from '../src/lib/art/font-files.ts';
import { LOOKS, type Face } from '../src/lib/art/looks.ts';
import { unhinted } from './unhinted.ts';

function wholeFont(face: Face, { weight, style }: Cut): string {
  const cut = `${weight === 700 ? '700Bold' : '400Regular'}${style === 'italic' ? '_Italic' : ''}`;
  // This package is older than the others, and keeps all its cuts in one folder.
  const folder = face.package === 'alegreya-sc' ? '' : cut;
  const file = `${face.family.replaceAll(' ', '')}_${cut}.ttf`;
  return join('node_modules/@expo-google-fonts', face.package, folder, file);
}

for (const face of Object.values(LOOKS).flatMap(({ faces }) => Object.values(faces))) {
  const [web, out] = [join('node_modules/@fontsource', face.package), folderOf(face)];
  mkdirSync(out, { recursive: true });
  for (const name of ['LICENSE', 'unicode.json']) copyFileSync(join(web, name), join(out, name));
  const scripts = Object.keys(JSON.parse(readFileSync(join(web, 'unicode.json'), 'utf8')));
  for (const cut of cutsOf(face)) {
    writeFileSync(join(out, printFileOf(face, cut)), unhinted(readFileSync(wholeFont(face, cut))));
    for (const name of scripts.map((script) => webFileOf(face, cut, script)))
      copyFileSync(join(web, 'files', name), join(out, name));
  }
}
