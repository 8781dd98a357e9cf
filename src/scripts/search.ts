import type { SearchRecord } from '../lib/site/search-index.ts';
import { termsIn } from '../lib/site/search-terms.ts';
import { Finder, type Hit } from './finder.ts';
import { fill, find, keepForBack, keptForBack, remember } from './page.ts';

const PAGE_SIZE = 12;
const TYPING_MS = 120;
/** An excerpt's length, and how much of it may come before the first match, in words. */
const EXCERPT = { words: 30, before: 8 };

/** How far a reader had come in the results. */
interface Place {
  readonly shown: number;
  readonly top: number;
}

/** The words around the first match, with each match marked. */
function excerptOf({ record: { text }, terms }: Hit): (string | HTMLElement)[] {
  const words = termsIn(text);
  const first = words.findIndex(({ term }) => terms.includes(term));
  const from = first < EXCERPT.words - EXCERPT.before ? 0 : first - EXCERPT.before;
  const shown = words.slice(from, from + EXCERPT.words);
  const cut = from + EXCERPT.words < words.length;
  let at = from > 0 ? (shown[0]?.start ?? 0) : 0;
  const parts: (string | HTMLElement)[] = [from > 0 ? '…' : ''];
  for (const { start, end } of shown.filter(({ term }) => terms.includes(term))) {
    const textContent = text.slice(Math.max(at, start), end);
    parts.push(
      text.slice(at, start),
      Object.assign(document.createElement('mark'), { textContent }),
    );
    at = end;
  }
  return [...parts, cut ? `${text.slice(at, shown.at(-1)?.end)}…` : text.slice(at)];
}

function rowOf(hit: Hit): Node {
  const { url, title, kicker } = hit.record;
  const template = find<HTMLTemplateElement>(document, '[data-hit]');
  const row = document.importNode(template.content, true);
  Object.assign(find(row, 'a'), { href: url, textContent: title });
  find(row, '.kicker').textContent = kicker;
  find(row, '.excerpt').append(...excerptOf(hit));
  return row;
}

/** All of the index or none, since a part of it would deny what the rest holds. */
async function loadFinder(urls: readonly string[]): Promise<Finder> {
  const parts = urls.map(async (url): Promise<SearchRecord[]> => (await fetch(url)).json());
  const finder = new Finder();
  await finder.add((await Promise.all(parts)).flat());
  return finder;
}

export function startSearch(form: HTMLFormElement): void {
  const input = find<HTMLInputElement>(form, 'input');
  const status = find(form, '[role=status]');
  const list = find(document, '[data-hits]');
  const more = find(document, '[data-more]');
  let loading: Promise<Finder | null> | null = null;
  let hits: readonly Hit[] = [];
  let typing: ReturnType<typeof setTimeout> | undefined;

  function show(count: number): void {
    list.replaceChildren(...hits.slice(0, count).map(rowOf));
    more.hidden = count >= hits.length;
  }

  async function search(count = PAGE_SIZE): Promise<void> {
    const say = (text: string | undefined, meant = ''): void => {
      const query = input.value.trim();
      status.textContent = query && fill(text, { count: hits.length, query, meant });
    };
    if (!status.textContent) say(status.dataset.loading);
    // After a failure, the next search tries again.
    const finder = await (loading ??= loadFinder(JSON.parse(form.dataset.search ?? '[]')).catch(
      () => (loading = null),
    ));
    const answer = finder?.find(input.value);
    hits = answer?.hits ?? [];
    show(count);
    const { failed, none, near, found } = status.dataset;
    if (!answer) say(failed);
    else if (answer.meant) say(near, answer.meant);
    else say(hits.length > 0 ? found : none);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void search();
  });
  input.addEventListener('input', () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      remember({ q: input.value });
      void search();
    }, TYPING_MS);
  });
  more.addEventListener('click', () => {
    const shown = list.children.length;
    show(shown + PAGE_SIZE);
    list.children[shown]?.querySelector('a')?.focus();
  });
  const keepPlace = (): void =>
    keepForBack('search', { shown: list.children.length, top: scrollY } satisfies Place);
  document.addEventListener('click', keepPlace);
  addEventListener('pagehide', keepPlace);

  const place = keptForBack<Place>('search');
  input.value = new URLSearchParams(location.search).get('q') ?? input.value;
  if (!input.value) input.focus();
  // The results come too late for the browser to restore the place itself.
  void search(Math.max(PAGE_SIZE, place?.shown ?? 0)).then(() => place && scrollTo(0, place.top));
}
