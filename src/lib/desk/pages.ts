// What the desk serves as pages: the GM edition, the players' wiki, and the frame of its own screens.
import { editionOf } from '../edition/compose.ts';
import type { Edition, SitePath } from '../edition/index.ts';
import { previewSite } from '../publish/preview.ts';
import { escape } from '../site/html.ts';
import { filesOf, type FileAt } from '../site/live-site.ts';
import { DESK, FORECAST, PAGES } from '../site/routes.ts';
import { genreOf } from './calls/overview.ts';
import type { Desk } from './desk.ts';
import { looks } from './looks.ts';
import type { Snapshot } from './snapshot.ts';

export const PLAYERS_BASE = '/@players/';
const ENTRY_LISTS = [PAGES.factions, PAGES.places, PAGES.people, PAGES.lore];
const STYLES = '/@desk/code/styles.css';

const scriptOf = ({ key, snapshot }: Desk): string =>
  `/@desk/code/desk.js?${new URLSearchParams({ key, version: snapshot.version })}`;

const EDITIONS = {
  gm: (snapshot) => snapshot.sound().edition,
  entries: (snapshot) => snapshot.sound().present.edition,
  // The forecast takes longer than all the rest, so only the pages that show it wait for it.
  forecast: (snapshot) => editionOf(snapshot.sound().checked, 'gm').edition,
  players: (snapshot) => ({
    ...editionOf(snapshot.sound().checked, 'table').edition,
    base: PLAYERS_BASE,
  }),
} satisfies Record<string, (snapshot: Snapshot) => Edition>;

const sites = new WeakMap<Snapshot, Partial<Record<keyof typeof EDITIONS, FileAt>>>();

function siteOf(desk: Desk, name: keyof typeof EDITIONS): FileAt {
  const { snapshot, folder } = desk;
  const known = sites.get(snapshot) ?? {};
  sites.set(snapshot, known);
  const extras = { scripts: [scriptOf(desk)], stylesheets: [STYLES] };
  return (known[name] ??= filesOf(previewSite(EDITIONS[name](snapshot), folder, extras)));
}

export const playersFiles =
  (desk: Desk): FileAt =>
  async (path) =>
    siteOf(desk, 'players')(path);

/** The least that is enough to draw a file of the GM edition. */
function editionFor({ snapshot }: Desk, path: SitePath): keyof typeof EDITIONS {
  if (path === `${DESK}index.html` || path.startsWith(FORECAST)) return 'forecast';
  const isEntry = ENTRY_LISTS.some((list) => path.startsWith(list)) && path.split('/').length === 3;
  // Before the first turn, the menu has the news only for the sake of the month ahead.
  return isEntry && snapshot.sound().present.edition.months.length > 0 ? 'entries' : 'gm';
}

export const gmFiles =
  (desk: Desk): FileAt =>
  async (path) =>
    siteOf(desk, editionFor(desk, path))(path);

/** The page on which the browser draws a screen. With `failure`, in place of a page of the wiki. */
export function screenPage(desk: Desk, failure?: unknown): string {
  const genre = genreOf(desk.snapshot);
  const failed = failure === undefined ? '' : ` data-failure="${escape(JSON.stringify(failure))}"`;
  return `<!doctype html><html lang="en" data-genre="${genre}" data-audience="gm"><head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>The GM’s desk</title><link rel="icon" href="/@desk/icon.svg" type="image/svg+xml">
<link rel="stylesheet" id="desk-look" href="${looks().sheets[genre]}"><link rel="stylesheet" href="${STYLES}">
<script type="module" src="${escape(scriptOf(desk))}"></script></head>
<body><a class="skip" href="#desk-screen">Skip to the content</a>
<main id="desk-screen" class="desk" tabindex="-1"${failed}><noscript>The desk needs JavaScript.</noscript></main></body></html>`;
}
