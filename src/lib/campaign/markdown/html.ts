import { parseFragment, type DefaultTreeAdapterTypes } from 'parse5';
import { keyMarking } from '../vocabulary.ts';
import { isSecretTone } from './secrecy.ts';

/** A tag of HTML, or one of our components. None is ever passed on as it is. */
export interface Tag {
  readonly name: string;
  readonly closing: boolean;
  readonly attributes: ReadonlyMap<string, string>;
  /** What becomes of all that the element holds, if that is not plain content. */
  readonly content: 'secret' | 'dropped' | null;
}

export const TAG = /<\/?\p{L}[\p{L}\d_-]{0,30}(?:\s[^<>]{0,2000})?\/?>/u;

const set = (names: string): ReadonlySet<string> => new Set(names.split(' '));

export const COMPONENTS = set('Faction Rumors Map');
/** Each of these starts a new line. */
export const LINE_TAGS = set(
  'br hr p div section article aside header footer blockquote center details summary figure figcaption h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr pre',
);
const CODE_TAGS = set('script style iframe object svg math template noscript textarea');
const OTHER_TAGS = set(
  'a img b strong i em cite s del strike u ins mark small big sub sup span font abbr code kbd q td th thead tbody tfoot caption audio video source embed input button form label link meta base html head body wbr',
);
const EMPTY_TAGS = set('br hr img input source embed link meta base wbr');

function hides([name, value]: readonly [string, string]): boolean {
  if (name === 'class' || name === 'id') return isSecretTone(value);
  if (name === 'style')
    return /display:\s*none|visibility:\s*hidden|color:\s*transparent/i.test(value);
  return name === 'hidden' || keyMarking(name.replace(/^data-/, ''), value || 'yes') === 'secret';
}

/** Null for what is only words in angle brackets, such as `<name unknown>`. */
export function parseTag(raw: string): Tag | null {
  const [, slash, typed = '', rest = ''] = /^<(\/?)([^\s/>]+)(.*)>$/s.exec(raw) ?? [];
  const name = COMPONENTS.has(typed) ? typed : typed.toLowerCase();
  const secretName = isSecretTone(name);
  if (!secretName && ![COMPONENTS, LINE_TAGS, CODE_TAGS, OTHER_TAGS].some((tags) => tags.has(name)))
    return null;
  // As a span, since the parser drops a tag such as <td> that stands outside its parent.
  const [element] = parseFragment(`<span ${rest.replace(/[“”]/g, '"')}>`).childNodes;
  const { attrs = [] } = (element ?? {}) as Partial<DefaultTreeAdapterTypes.Element>;
  const attributes = new Map(attrs.map(({ name, value }) => [name, value]));
  const hidden = secretName || [...attributes].some(hides);
  const holds = !slash && !rest.endsWith('/') && !EMPTY_TAGS.has(name);
  if (hidden && !holds) return { name: 'span', closing: true, attributes, content: null };
  const content = hidden ? 'secret' : holds && CODE_TAGS.has(name) ? 'dropped' : null;
  return { name, closing: Boolean(slash), attributes, content };
}
