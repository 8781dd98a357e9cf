import GithubSlugger from 'github-slugger';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { screenUrl } from '../address.ts';
import type { ScreenProps } from '../screens.ts';

const manual: Record<string, { title: string; html: string }> = await fetch(
  '/@desk/code/manual.json',
).then((response) => response.json());

const FIRST = ['desk.md', 'first-campaign.md'];
/** These are for programmers. */
const UNLISTED = ['architecture.md', 'figures.md', 'library.md'];
const LISTED = [...new Set([...FIRST, ...Object.keys(manual)])].filter(
  (page) => page in manual && !UNLISTED.includes(page),
);

/** Gives headings the anchors that links expect, and unlinks what is no page of the manual. */
function prepare(article: HTMLElement): void {
  const slugger = new GithubSlugger();
  for (const heading of article.querySelectorAll('h1, h2, h3, h4'))
    heading.id = slugger.slug(heading.textContent ?? '');
  for (const link of article.querySelectorAll('a')) {
    const page = link.pathname.replace(screenUrl('help/'), '');
    if (
      link.origin === location.origin &&
      !link.getAttribute('href')?.startsWith('#') &&
      !(page in manual)
    )
      link.replaceWith(...link.childNodes);
  }
  for (const wide of article.querySelectorAll<HTMLElement>('pre, table')) wide.tabIndex = 0;
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

export default function Help({ rest }: ScreenProps): VNode {
  const page = Object.hasOwn(manual, rest) ? rest : (LISTED[0] ?? '');
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Links between pages are relative.
    history.replaceState(null, '', screenUrl(`help/${page}`) + location.hash);
    if (article.current) prepare(article.current);
  }, [rest]);
  return (
    <div class="desk-split">
      <nav class="desk-index" aria-label="The manual">
        <ul>
          {LISTED.map((each) => (
            <li>
              <a href={screenUrl(`help/${each}`)} aria-current={each === page ? 'page' : undefined}>
                {manual[each]?.title}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <article
        key={page}
        ref={article}
        class="desk-manual"
        dangerouslySetInnerHTML={{ __html: manual[page]?.html ?? '' }}
      />
    </div>
  );
}
