import { fill, find, remember } from './page.ts';

export function startRumorFilter(form: HTMLFormElement): void {
  const selects = [...form.querySelectorAll('select')];
  const rumors = [...document.querySelectorAll<HTMLElement>('[data-rumor]')];
  const status = find(form, '[role=status]');

  function filter(): void {
    const wanted = selects
      .filter(({ value }) => value)
      .map(({ name, value }) => `${name}/${value}`);
    for (const rumor of rumors) {
      const marks = rumor.dataset.rumor?.split(' ') ?? [];
      rumor.hidden = !wanted.every((mark) => marks.includes(mark));
    }
    for (const month of document.querySelectorAll<HTMLElement>('[data-rumor-month]')) {
      month.hidden = !month.querySelector('[data-rumor]:not([hidden])');
    }
    const count = rumors.filter(({ hidden }) => !hidden).length;
    status.textContent = fill(status.dataset.shown, { count, total: rumors.length });
  }

  const asked = new URLSearchParams(location.search);
  for (const select of selects) {
    select.value = asked.get(select.name) ?? '';
    if (select.selectedIndex < 0) select.value = '';
  }
  form.addEventListener('change', () => {
    filter();
    remember(Object.fromEntries(selects.map(({ name, value }) => [name, value])));
  });
  filter();
}
