import { fill, find, remember } from './page.ts';

interface Hit {
  data(): Promise<{ raw_url: string; excerpt: string; meta: { title: string; kicker: string } }>;
}

interface Pagefind {
  debouncedSearch(query: string, options: object, wait: number): Promise<{ results: Hit[] } | null>;
}

const PAGE_SIZE = 12;
const TYPING_MS = 120;
const MARK = /<\/?mark>/;

function textOf(html: string): string {
  const inert = new DOMParser().parseFromString(`<p>${html.replaceAll('<', '&lt;')}`, 'text/html');
  return inert.body.textContent ?? '';
}

/** Takes only words and marks from an excerpt, so that nothing in it can become an element. */
function excerptOf(html: string): (string | HTMLElement)[] {
  return html.split(MARK).map((part, index) => {
    if (index % 2 === 0) return textOf(part);
    return Object.assign(document.createElement('mark'), { textContent: textOf(part) });
  });
}

/** A record starts with its title, which the row already shows. An excerpt may start within it. */
function afterTitle(excerpt: string, title: string): string {
  const words = excerpt.split(' ');
  const tails = title.split(' ').map((_, index, all) => all.slice(index));
  const repeated = tails.find((tail) => {
    const opening = words.slice(0, tail.length).join(' ').split(MARK);
    const text = textOf(opening.join('')).replace(/\.$/, '');
    return opening.length % 2 === 1 && text === tail.join(' ');
  });
  return words.slice(repeated?.length).join(' ');
}

/** An excerpt has a set number of words, and so mostly stops within a sentence. */
function trailingOff(excerpt: string): string {
  return excerpt.replace(/([\p{L}\d](?:<\/mark>)?)[,:]?$/u, '$1…');
}

async function rowOf(hit: Hit): Promise<Node> {
  const { raw_url: href, excerpt, meta } = await hit.data();
  const template = find<HTMLTemplateElement>(document, '[data-hit]');
  const row = document.importNode(template.content, true);
  Object.assign(find(row, 'a'), { href, textContent: meta.title });
  find(row, '.kicker').textContent = meta.kicker;
  find(row, '.excerpt').append(...excerptOf(trailingOff(afterTitle(excerpt, meta.title))));
  return row;
}

export function startSearch(form: HTMLFormElement): void {
  const input = find<HTMLInputElement>(form, 'input');
  const status = find(form, '[role=status]');
  const list = find(document, '[data-hits]');
  const more = find(document, '[data-more]');
  const pagefind: Promise<Pagefind> = import(form.dataset.search ?? '');
  let hits: Hit[] = [];

  async function show(count: number): Promise<void> {
    const showing = hits;
    const rows = await Promise.all(showing.slice(0, count).map(rowOf));
    if (showing !== hits) return;
    list.replaceChildren(...rows);
    more.hidden = count >= hits.length;
    const query = input.value.trim();
    const text = hits.length > 0 ? status.dataset.found : status.dataset.none;
    status.textContent = query && fill(text, { count: hits.length, query });
  }

  async function search(): Promise<void> {
    try {
      const answer = await (await pagefind).debouncedSearch(input.value.trim(), {}, TYPING_MS);
      if (!answer) return;
      remember(form);
      hits = answer.results;
      await show(PAGE_SIZE);
    } catch {
      status.textContent = status.dataset.failed ?? '';
    }
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  input.addEventListener('input', search);
  more.addEventListener('click', async () => {
    const shown = list.children.length;
    await show(shown + PAGE_SIZE);
    list.children[shown]?.querySelector('a')?.focus();
  });
  input.value = new URLSearchParams(location.search).get('q') ?? input.value;
  if (input.value) void search();
  else input.focus();
}
