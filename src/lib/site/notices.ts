// Pages that the preview shows in place of the site. They cannot count on its styles or its words.
import { escape } from './html.ts';

const STYLE = `:root{color-scheme:light dark;font:1.1rem/1.5 Georgia,serif}
body{max-width:46rem;margin:3rem auto;padding:0 1.25rem;overflow-wrap:anywhere}
h1{border-bottom:4px double;padding-bottom:.5rem;line-height:1.15}`;

function notice(title: string, body: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>${body}</main></body></html>`;
}

/** Any message may name a secret, so players get the same page whatever went wrong. */
export function problemPage(script: string): string {
  const body = `<p>This page will load again by itself.</p>
<p>If you are the GM, the window where the preview runs says what to do.</p>
<script type="module" src="${escape(script)}"></script>`;
  return notice('The wiki is being updated', body);
}

export function otherEditionPage(confirm: string): string {
  const body = `<p>This browser last saw the players’ wiki at this address.</p>
<p><a href="${confirm}">I am the GM, and no player can see this screen</a></p>`;
  return notice('The players’ wiki is not here now', body);
}
