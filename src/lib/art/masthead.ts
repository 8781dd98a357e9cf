import { readFileSync } from 'node:fs';
import satori from 'satori';
import type { Edition } from '../edition/index.ts';
import { fontStack } from './fonts.ts';

export interface Masthead {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** The newsletter's title as vectors. The caller sets the rules and the dateline beneath it. */
export async function mastheadOf(
  edition: Edition,
  folder: string,
  { width }: { readonly width: number },
): Promise<Masthead> {
  const fonts = fontStack(edition, folder, 'masthead', { bold: true }).map((name) => ({
    name,
    data: readFileSync(name),
  }));
  const height = Math.round(width / 8);
  const style = { fontSize: width / 11, width, justifyContent: 'center', display: 'flex' };
  const svg = await satori(
    { type: 'div', key: null, props: { style, children: edition.newsletter.title } },
    { width, height, fonts },
  );
  return { svg, width, height };
}
