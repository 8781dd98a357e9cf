import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const ORIGIN = 'https://site.invalid';
const SIGNS = { amp: '&', lt: '<', gt: '>', quot: '"' };

const unescaped = (text) =>
  text.replace(/&(?:#(\d+)|(amp|lt|gt|quot));/g, (_, code, name) =>
    code ? String.fromCodePoint(code) : SIGNS[name],
  );

/** Every file under a folder, by its path with forward slashes. */
export function filesIn(dir) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

function tagsOf(html) {
  return [...html.matchAll(/<([a-z][a-z0-9]*)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*\/?>/g)].map(
    ([, name, attributes]) => ({
      tag: name,
      ...Object.fromEntries(
        [...attributes.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, k, v]) => [k, unescaped(v)]),
      ),
    }),
  );
}

/** `own`: it may be written with the site's public address. `away`: it may lead to another site. */
function linksOfTag(tag) {
  const own = tag.rel === 'canonical' || ['og:image', 'og:url'].includes(tag.property);
  const sources = tag.srcset?.split(', ').map((source) => source.split(' ')[0]) ?? [];
  const index = JSON.parse(tag['data-search'] ?? '[]');
  return [tag.href, tag.src, tag.action, ...index, own && tag.content, ...sources]
    .filter(Boolean)
    .map((url) => ({ url, own, away: tag.tag === 'a' }));
}

function read(file, text) {
  const found = (pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);
  if (file.endsWith('.css')) {
    const urls = found(/url\((?:"([^"]*)"|([^)]*))\)/g).filter((url) => !/^'?(data:|#)/.test(url));
    return { ids: [], links: urls.map((url) => ({ url })) };
  }
  if (file.endsWith('.xml')) {
    const urls = found(/<(?:link|loc)>([^<]*)</g);
    return { ids: [], links: urls.map((url) => ({ url: unescaped(url), own: true })) };
  }
  const tags = tagsOf(text);
  return { ids: tags.flatMap(({ id }) => id ?? []), links: tags.flatMap(linksOfTag) };
}

/**
 * A line for each link, asset or anchor of a built site that leads nowhere, each request that
 * leaves the site, and each id that a page has twice.
 */
export function brokenLinks(dir, base = '/') {
  const files = new Set(filesIn(dir));
  if (!files.has('index.html')) return ['There is no index.html.'];
  const documents = new Map(
    [...files]
      .filter((file) => /\.(html|css|xml)$/.test(file))
      .map((file) => [file, read(file, readFileSync(join(dir, file), 'utf8'))]),
  );

  function faultOf(from, { url, own, away }) {
    const { origin, pathname, hash } = new URL(url, `${ORIGIN}${base}${encodeURI(from)}`);
    if (origin !== ORIGIN && !own) return away ? null : 'leaves the site';
    if (!pathname.startsWith(base)) return `is outside ${base}`;
    const file = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    if (!files.has(file)) return 'is missing';
    const anchor = decodeURIComponent(hash.slice(1));
    return anchor && !documents.get(file)?.ids.includes(anchor) ? 'has no such anchor' : null;
  }

  const faults = [...documents].flatMap(([file, { ids, links }]) => [
    ...ids.filter((id, at) => ids.indexOf(id) !== at).map((id) => `${file}: #${id} is there twice`),
    ...links.flatMap((link) => {
      const fault = faultOf(file, link);
      return fault ? `${file}: ${link.url} ${fault}` : [];
    }),
  ]);
  return [...new Set(faults)];
}
