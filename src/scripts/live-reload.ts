// Only the preview serves this. Its address says which edition and version the page shows.
const shown = new URL(import.meta.url).searchParams;

/** Time for a clicked link to open. If the page is still here by then, it was a download. */
const LEAVING_MS = 5000;

let leaving = false;
let changes: EventSource | undefined;

/** A hidden tab lets go of its connection, because a browser keeps only six to one server. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource('/@changes');
  changes.onmessage = ({ data }) => {
    const served = new URLSearchParams(data);
    // The other edition's preview may have taken over this port.
    if (served.get('audience') !== shown.get('audience')) return;
    if (served.get('version') === shown.get('version')) return;
    setTimeout(() => location.reload(), leaving ? LEAVING_MS : 0);
  };
}

addEventListener('beforeunload', () => (leaving = true));
addEventListener('pageshow', () => (leaving = false));
document.addEventListener('visibilitychange', listen);
listen();
