import { find } from './page.ts';

/** The stylesheet enlarges a drawing. This keeps its middle in view, and not its top corner. */
export function startZoom(zoom: HTMLElement): void {
  const frame = find(zoom, '.drawing');
  zoom.addEventListener('change', () => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = frame;
    frame.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  });
}
