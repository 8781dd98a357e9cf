import { find, remember } from './page.ts';

export function startMapSlider(figure: HTMLElement): void {
  const slider = figure.querySelector<HTMLInputElement>('input[type=range]');
  if (!slider) return;
  const stops: { turn: number; name: string }[] = JSON.parse(figure.dataset.map ?? '[]');

  const show = (): void => {
    const stop = stops[slider.valueAsNumber];
    if (!stop) return;
    for (const shape of figure.querySelectorAll<SVGElement>('[data-from]')) {
      const { from, until } = shape.dataset;
      const shown = Number(from) <= stop.turn && stop.turn <= Number(until ?? Infinity);
      shape.setAttribute('display', shown ? 'inline' : 'none');
    }
    for (const row of figure.querySelectorAll<HTMLElement>('[data-turns]')) {
      row.hidden = !row.dataset.turns?.split(' ').includes(String(stop.turn));
    }
    find(figure, 'output').textContent = stop.name;
    slider.setAttribute('aria-valuetext', stop.name);
  };
  const asked = new URLSearchParams(location.search).get('month');
  const stop = stops.findIndex(({ turn }) => String(turn) === asked);
  if (stop >= 0) slider.valueAsNumber = stop;
  show();
  slider.addEventListener('input', show);
  // Browsers limit how often the address may change, so it waits for the end of a drag.
  slider.addEventListener('change', () =>
    remember({ month: slider.value === slider.max ? '' : `${stops[slider.valueAsNumber]?.turn}` }),
  );
}
