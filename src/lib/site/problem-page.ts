import { CampaignError, formatProblem } from '../edition/index.ts';
import { escape } from './html.ts';

const STYLE = `:root{color-scheme:light dark;font:1.1rem/1.5 Georgia,serif}
body{max-width:46rem;margin:3rem auto;padding:0 1.25rem;overflow-wrap:anywhere}
h1{border-bottom:4px double;padding-bottom:.5rem;line-height:1.15}
ul{padding:0;list-style:none}li{padding:.75rem 0;border-bottom:1px solid #8886;white-space:pre-wrap}`;

/** Stands in for every page of the preview. It cannot count on the site's styles. */
export function problemPage(error: unknown, script: string): string {
  const lines =
    error instanceof CampaignError
      ? error.problems.filter(({ severity }) => severity === 'error').map(formatProblem)
      : [`Hearsay could not show this campaign: ${error instanceof Error ? error.message : error}`];
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>The campaign needs a correction</title><style>${STYLE}</style>
<script type="module" src="${script}"></script></head><body><main>
<h1>The campaign needs a correction</h1>
<ul>${lines.map((line) => `<li>${escape(line)}</li>`).join('')}</ul>
<p>Correct the file and save it. This page will then load again by itself.</p>
</main></body></html>`;
}
