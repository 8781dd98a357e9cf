import { posix } from 'node:path';
import * as z from 'zod';
import { preparePicture } from '../../art/pictures.ts';
import { isAsset } from '../../campaign/assets.ts';
import { textToEdit } from '../forms/text.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { slugOf } from '../../campaign/slug.ts';
import { MemoryFiles, type Files } from '../../files/index.ts';
import { call } from '../call.ts';
import { pickedFile, pickedName } from '../picked.ts';

/** The GM's own texts, for mending what no form can open. */
function textOf(files: Files, file: string): string {
  const isText = /\.(ya?ml|mdx?|markdown|css)$/i.test(file) && !/(^|[\\/])\./.test(file);
  const found = isText ? files.stat(file) : null;
  if (!found?.real || found.kind !== 'file' || found.size > LIMITS.fileSize)
    refuse(file, 'This is no text of the campaign that the desk can open.');
  return textToEdit(files, file);
}

export const readFile = call(z.object({ file: z.string() }), ({ file }, { files }) =>
  textOf(files, file),
);

const saving = z.object({ file: z.string(), base: z.string(), text: z.string() });

/** Returns the file's text if that is no longer `base`, and then saves nothing. */
export const saveFile = call(saving, ({ file, base, text }, desk, progress) =>
  desk.change(
    `Edited ${file}`,
    (files) => {
      const theirs = textOf(files, file);
      if (theirs !== base) return { theirs };
      // A browser's editor knows only one kind of line end.
      files.write(file, base.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
      return null;
    },
    progress,
  ),
);

/** Moves a picked picture or font into assets/, and returns its name there. */
export const addAsset = call(
  z.object({ picked: pickedName, kind: z.enum(['image', 'font']) }),
  async ({ picked, kind }, desk, progress) => {
    const { name, ext, base } = posix.parse(picked);
    const content = desk.files.read(pickedFile(picked));
    desk.files.remove(pickedFile(posix.dirname(picked)));
    if (!isAsset(kind, base))
      refuse(
        base,
        kind === 'image'
          ? 'This is no picture that Hearsay can use. Use a PNG or JPEG.'
          : 'Use a TTF or OTF font.',
      );
    if (kind === 'image')
      await preparePicture(
        new MemoryFiles({ [base]: content }),
        { asset: base },
        { maxWidth: 16, format: 'webp' },
      );
    const step = (files: Files): string => {
      for (let copy = 1; ; copy++) {
        const file = `assets/${slugOf(name)}${copy > 1 ? `-${copy}` : ''}${ext.toLowerCase()}`;
        if (!files.has(file)) files.write(file, content);
        if (files.read(file).equals(content)) return file;
      }
    };
    return desk.change(`Added ${base}`, step, progress);
  },
);
