// A browser hands over the files that the GM picks, and never their place on the disk. They wait
// inside the campaign until they are used, so the desk needs nothing outside it.
import * as z from 'zod';
import { MEMORY_FOLDER } from '../history/memory.ts';

export const PICKED_FOLDER = `${MEMORY_FOLDER}/picked`;

/** A file or folder among the picked ones: `BATCH/NAME`, and no step that leads elsewhere. */
export const pickedName = z
  .string()
  .refine((name) => name.split('/').every((part) => !/^\.{0,2}$|[\\\0]/.test(part)));

export const pickedFile = (name: string): string => `${PICKED_FOLDER}/${name}`;
