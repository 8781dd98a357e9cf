// Runs of text are strings, not components: a large site has hundreds of thousands of them.
import { curl } from '../art/quotes.ts';
import { element, escapeXml as escape } from '../art/svg.ts';
import { articleUrl, entryPath, monthPath, plainText } from '../edition/index.ts';
import { captionOf, say, urlTo } from '../edition/index.ts';
import type { Article, EntryRef, Inline, Listed, Named, Picture, Text } from '../edition/index.ts';
import { linkTo } from './extracts.ts';
import type { Site } from './types.ts';

export { escape };

/** The footnotes of one text, in order. `scope` keeps their ids apart from other texts' ids. */
export interface Footnotes {
  readonly scope: string;
  readonly notes: readonly Inline[];
}

export interface TextOptions {
  /** For text that stands inside a link. */
  readonly unlinked?: boolean | undefined;
  /** Without these, a footnote is set in brackets where it stands. */
  readonly footnotes?: Footnotes | undefined;
}

const TAGS = {
  emphasis: 'em',
  strong: 'strong',
  delete: 'del',
  superscript: 'sup',
  subscript: 'sub',
};

/** Our own ids have a dot, which the id of a GM's heading never has. */
export const noteId = ({ scope }: Footnotes, number: number): string => `${scope}.note-${number}`;
export const callId = ({ scope }: Footnotes, number: number): string => `${scope}.call-${number}`;

function anchor(href: string, content: string): string {
  return `<a href="${escape(href)}">${content}</a>`;
}

export function marked({ edition }: Site, secret: boolean, content: string): string {
  if (!secret) return content;
  const label = `<span class="unseen"> (${escape(say(edition, 'Secret'))})</span>`;
  return `<span class="secret">${content}${label}</span>`;
}

export function pictureHtml(
  { pictures }: Site,
  { asset, alt, width }: Picture,
  sizes: string,
): string {
  const picture = pictures[asset];
  if (!picture) throw new RangeError('A picture was not prepared.');
  const { small, large } = picture;
  const choice = small.width < large.width && {
    srcset: `${small.src} ${small.width}w, ${large.src} ${large.width}w`,
    sizes,
  };
  const size = width && { width, height: Math.ceil((width * large.height) / large.width) };
  return element('img', { ...large, ...choice, ...size, alt, loading: 'lazy' });
}

/** A screen reader gets the caption from the picture itself. */
function figureHtml(site: Site, picture: Picture): string {
  const sizes = picture.width ? `${picture.width}px` : '(min-width: 60rem) 43rem, 100vw';
  const [image, caption] = [pictureHtml(site, picture, sizes), captionOf(picture)];
  if (!caption) return image;
  return `<span class="captioned">${image}<small aria-hidden="true">${escape(curl(caption))}</small></span>`;
}

function nodeHtml(site: Site, node: Exclude<Inline, string>, options: TextOptions): string {
  const { edition } = site;
  const linked = (href: string, children: Text): string => {
    const content = textHtml(site, children, { unlinked: true });
    return options.unlinked ? content : anchor(href, content);
  };
  switch (node.type) {
    case 'mention': {
      const { url, hidden } = linkTo(edition, node.ref);
      const href = node.heading ? urlTo(edition, entryPath(edition, node.ref), node.heading) : url;
      return marked(site, hidden, linked(href, [node.text]));
    }
    case 'link':
      return linked(node.url, node.children);
    case 'recall':
      return linked(urlTo(edition, monthPath(node.turn), node.story), node.children);
    case 'secret':
      return marked(site, true, textHtml(site, node.children, options));
    case 'code':
      return `<code>${escape(node.value)}</code>`;
    case 'break':
      return '<br>';
    case 'image':
      return figureHtml(site, node);
    case 'footnote': {
      const { footnotes } = options;
      const number = (footnotes?.notes.indexOf(node) ?? -1) + 1;
      if (!footnotes || number === 0) {
        return ` <small>(${textHtml(site, node.children, options)})</small>`;
      }
      const attributes = {
        href: `#${noteId(footnotes, number)}`,
        id: callId(footnotes, number),
        'aria-label': say(edition, 'Note {number}', { number }),
      };
      return `<sup>${element('a', attributes, String(number))}</sup>`;
    }
    default:
      return `<${TAGS[node.type]}>${textHtml(site, node.children, options)}</${TAGS[node.type]}>`;
  }
}

export function textHtml(site: Site, text: Text, options: TextOptions = {}): string {
  const pieces = text.map((node, index) => {
    if (typeof node !== 'string') return nodeHtml(site, node, options);
    if (!/^["']/.test(node)) return escape(curl(node));
    return escape(curl(node, curl(plainText(text.slice(0, index))).at(-1)));
  });
  return pieces.join('');
}

/** A story's headline, as a link to the story. */
export function headlineHtml(site: Site, story: Article): string {
  const headline = textHtml(site, story.headline, { unlinked: true });
  return anchor(articleUrl(site.edition, story), headline);
}

export function namedHtml(site: Site, { ref, name, secret }: Named): string {
  if (!ref) return marked(site, secret, escape(name));
  const { url, hidden } = linkTo(site.edition, ref);
  return marked(site, secret || hidden, anchor(url, escape(name)));
}

export function refHtml(site: Site, ref: EntryRef): string {
  return namedHtml(site, { ref, name: linkTo(site.edition, ref).name, secret: false });
}

export function listedHtml(site: Site, { text, secret }: Listed): string {
  return marked(site, secret, escape(curl(text)));
}

/** A link cannot hold another, so a footnote inside one stays where it is. */
export function footnotesIn(text: Text): (Inline & { readonly children: Text })[] {
  return text.flatMap((node) => {
    if (typeof node === 'string' || !('children' in node)) return [];
    if (node.type === 'link' || node.type === 'recall') return [];
    return [...(node.type === 'footnote' ? [node] : []), ...footnotesIn(node.children)];
  });
}
