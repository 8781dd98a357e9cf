import { slug } from 'github-slugger';
import type { EntryKind } from '../../../rules/ids.ts';
import { isAsset } from '../assets.ts';
import { bareKey, type Listing } from '../directory.ts';
import { stemOf } from '../folder.ts';
import type { Source } from '../problems.ts';
import type { Inline, Mention } from '../prose.ts';
import type { Reading } from '../reading.ts';
import { quoted } from '../suggest.ts';
import { readPictureLabel } from './picture-label.ts';

/** Finding a place costs a search of the file, so it waits until there is a problem. */
export type Where = () => Source;

/** The entry that a link leads to. A link never falls back to the plain name of a secret. */
export function linkedEntry(
  name: string,
  where: Where,
  { directory, report }: Reading,
  kinds?: readonly EntryKind[],
): Listing | null {
  const found = directory.find(name, kinds);
  if (found[0] && found.length === 1) return found[0];
  const former = found.length === 0 && directory.formerly(name);
  if (former) {
    const message = directory.get(former.ref)
      ? `${quoted(name)} is now called ${quoted(former.name)}. Change this link to the new name.`
      : `${quoted(name)} was a secret entry that has been renamed or deleted, so players do not get this name. Change the link, or take away its brackets.`;
    report(where(), message, 'warning');
    return former;
  }
  // What players get must not depend on what a secret entry is called.
  const open = found.filter(({ hidden }) => !hidden);
  const chosen = (open.length > 1 ? null : (open[0] ?? found[0])) ?? null;
  const fault = directory.explain(name, kinds);
  if (fault)
    report(where(), chosen ? fault : `${fault} Until then the link is plain text.`, 'warning');
  return chosen;
}

/** `Name`, `Name#Heading#Subheading`, `Name#^block` or `Name|label`. */
export function wikilink(target: string, where: Where, reading: Reading): Mention | string {
  const [address = '', ...labels] = target.split(/\\?\|/).map((part) => part.trim());
  const label = labels.join('|');
  const whole =
    !address.includes('#') ||
    reading.directory.find(address).some(({ name }) => name.includes('#'));
  const [name = '', ...headings] = whole
    ? [address]
    : address.split('#').map((part) => part.trim());
  const heading = headings.at(-1);
  const self = name === '' && reading.self ? reading.directory.get(reading.self) : null;
  const entry = self ?? (name ? linkedEntry(name, where, reading) : null);
  const shown = name.replace(/^(factions|places|people|lore)\/(.*\/(?! ))?/i, '');
  const text = label || shown || heading || '';
  // A link from a secret alias would tell the players who bears it.
  const byAlias = entry?.aliases.some(
    (alias) => alias.secret && bareKey(alias.name) === bareKey(shown),
  );
  if (!entry || (byAlias && !entry.hidden)) return text;
  // A note's title is its entry's name, and need not be a heading too.
  const under = headings
    .slice(0, -1)
    .filter((outer, index) => outer && (index > 0 || bareKey(outer) !== bareKey(entry.name)))
    .map((outer) => slug(outer));
  const blockId = heading?.startsWith('^') && heading.slice(1).toLowerCase();
  return {
    type: 'mention',
    ref: entry.ref,
    text,
    ...((label || self) && { labelled: true }),
    ...(blockId ? { blockId } : heading && { heading: slug(heading) }),
    ...(under.length > 0 && { under }),
  };
}

export function outwardUrl(url: string): string | null {
  const parsed = URL.parse(url.replace(/^\/\//, 'https://'));
  return parsed && /^(https?|mailto):$/.test(parsed.protocol) ? parsed.href : null;
}

export function decodedPath(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** No request leaves the site, so an image on the web becomes a link to it. */
export function picture(
  file: string,
  label: string,
  where: Where,
  { assets, report }: Reading,
): Inline[] {
  const { caption: alt, ...size } = readPictureLabel(label);
  const url = outwardUrl(file);
  if (url) return [{ type: 'link', url, children: [alt || url] }];
  const found = assets.find('image', file, where().file);
  // Editors fill in the file's name as the caption of a pasted picture.
  const caption = isAsset('image', alt) || (alt === stemOf(file) && /[-_]/.test(alt)) ? '' : alt;
  if ('asset' in found) return [{ type: 'image', asset: found.asset, alt: caption, ...size }];
  report(where(), found.fault, found.outside ? 'error' : 'warning');
  return [];
}
