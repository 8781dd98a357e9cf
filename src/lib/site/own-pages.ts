import { lookup } from 'mrmime';
import type { PictureSource } from '../art/pictures.ts';
import { OWN_PAGE, urlTo, type OwnPage } from '../edition/index.ts';
import { pageFile } from './pages.ts';
import { addPictures, type Pictures } from './pictures.ts';
import type { PreparedSite } from './prepare.ts';
import { drawPage } from './renderer.ts';
import { seal, sealedFile } from './sealed.ts';
import type { SiteFiles } from './site-files.ts';
import type { Site } from './types.ts';

/** The route that draws what is sealed. It is never a file of the site. */
const CONTENT = `${OWN_PAGE}content/`;

export interface KeyedPage {
  readonly key: string;
  page(): OwnPage;
}

/** A picture in a letter is as private as the letter, so it goes inside the sealed text. */
async function inlinePictures(
  { edition }: Site,
  page: OwnPage,
  resize: PictureSource,
): Promise<Pictures> {
  const files: SiteFiles = new Map();
  const pictures = await addPictures(edition, resize, files, page);
  const inlined = Object.entries(pictures).map(async ([asset, { small }]) => {
    const [path = '', make] = [...files].find(([each]) => urlTo(edition, each) === small.src) ?? [];
    const data = Buffer.from((await make?.()) ?? '').toString('base64');
    const image = { ...small, src: `data:${lookup(path)};base64,${data}` };
    return [asset, { small: image, large: image }];
  });
  return Object.fromEntries(await Promise.all(inlined));
}

/** Adds a sealed file for each member, and the one page that opens any of them. */
export async function addOwnPages(
  { site, files, resize }: PreparedSite,
  members: readonly KeyedPage[],
): Promise<void> {
  if (members.length === 0) return;
  files.set(`${OWN_PAGE}index.html`, () => pageFile(site, OWN_PAGE));
  for (const { key, page } of members) {
    files.set(OWN_PAGE + (await sealedFile(key)), async () => {
      const ownPage = page();
      const pictures = { ...(await inlinePictures(site, ownPage, resize)), ...site.pictures };
      return Buffer.from(await seal(key, await drawPage({ ...site, pictures, ownPage }, CONTENT)));
    });
  }
}
