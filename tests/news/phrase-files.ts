import { readdirSync, readFileSync } from 'node:fs';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { PhraseFile } from '../../src/lib/view/index.ts';

export function phraseFile(file: string, text: string): PhraseFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter });
  if (document.errors[0]) throw new Error(`${file}: ${document.errors[0].message}`);
  return {
    file,
    data: document.toJS(),
    locate(path) {
      const node = document.getIn(path, true);
      const start = isNode(node) ? node.range?.[0] : undefined;
      return { file, line: lineCounter.linePos(start ?? 0).line };
    },
  };
}

export function builtInFiles(genre: string): PhraseFile[] {
  return ['common', genre].flatMap((name) => {
    const folder = new URL(`../../phrasebooks/${name}/`, import.meta.url);
    return readdirSync(folder)
      .sort()
      .map((file) =>
        phraseFile(`phrasebooks/${name}/${file}`, readFileSync(new URL(file, folder), 'utf8')),
      );
  });
}
