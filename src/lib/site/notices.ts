// Pages that the preview shows in place of the site. They cannot count on its styles or its words.
import { CampaignError, formatProblem, type Edition } from '../edition/index.ts';
import { escape } from './html.ts';

const STYLE = `:root{color-scheme:light dark;font:1.1rem/1.5 Georgia,serif}
body{max-width:46rem;margin:3rem auto;padding:0 1.25rem;overflow-wrap:anywhere}
h1{border-bottom:4px double;padding-bottom:.5rem;line-height:1.15}
ul{padding:0;list-style:none}li{padding:.75rem 0;border-bottom:1px solid #8886;white-space:pre-wrap}`;

function notice(title: string, body: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>${body}</main></body></html>`;
}

/** Any message may name a secret, so players get the same page whatever went wrong. */
export function problemPage(audience: Edition['audience'], error: unknown, script: string): string {
  const reload = `<script type="module" src="${escape(script)}"></script>`;
  if (audience !== 'gm') {
    const body = `<p>This page will load again by itself.</p>
<p>If you are the GM, the window where the preview runs says what to do.</p>`;
    return notice('The wiki is being updated', body + reload);
  }
  const lines =
    error instanceof CampaignError
      ? error.problems.filter(({ severity }) => severity === 'error').map(formatProblem)
      : [`Hearsay could not show this campaign: ${error instanceof Error ? error.message : error}`];
  const body = `<ul>${lines.map((line) => `<li>${escape(line)}</li>`).join('')}</ul>
<p>Correct the file and save it. This page will then load again by itself.</p>`;
  return notice('The campaign needs a correction', body + reload);
}

export function otherEditionPage(confirm: string): string {
  const body = `<p>This browser last saw the players’ wiki at this address.</p>
<p><a href="${confirm}">I am the GM, and no player can see this screen</a></p>`;
  return notice('The players’ wiki is not here now', body);
}
