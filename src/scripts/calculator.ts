import { percent, type Values } from '../rules/calculator.ts';
import { CALCULATORS } from '../rules/calculators.ts';
import { fill, find, keepForBack, keptForBack } from './page.ts';

function throwDice(count: number, sides: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))].map((draw) => (draw % sides) + 1);
}

export function startCalculator(form: HTMLFormElement): void {
  const calculator = CALCULATORS[form.dataset.calculator ?? ''];
  if (!calculator) return;
  const words: Values = JSON.parse(form.dataset.words ?? '{}');
  const read = (): Values => Object.fromEntries(new FormData(form)) as Values;
  const [odds, result] = [find(form, '[data-odds]'), find(form, '[data-result]')];
  const buttons = form.querySelectorAll<HTMLButtonElement>('[data-roll]');
  const selects = [...form.querySelectorAll('select')];
  const numbers = [...form.querySelectorAll<HTMLInputElement>('[type=number]')];

  const showOdds = (): void => {
    result.textContent = '';
    const wrong = numbers.find(({ validity }) => !validity.valid);
    if (wrong) {
      const field = wrong.labels?.[0]?.textContent ?? '';
      find(odds, 'strong').textContent = '';
      find(odds, 'span').textContent = fill(words.invalid, {
        field,
        min: wrong.min,
        max: wrong.max,
      });
      for (const button of buttons) button.disabled = true;
      return;
    }
    const { chance, text, slots, closed = [] } = calculator.odds(read());
    find(odds, 'strong').textContent = percent(chance);
    find(odds, 'span').textContent = fill(words[text], slots);
    for (const button of buttons) button.disabled = closed.includes(button.dataset.roll ?? '');
  };

  // A browser puts a form back after its script has run, and so would leave the odds behind.
  const changed = (): void => {
    showOdds();
    keepForBack(form.id, [
      ...selects.map((each) => each.selectedIndex),
      ...numbers.map((each) => each.value),
    ]);
  };
  keptForBack<(number | string)[]>(form.id)?.forEach((choice, index) => {
    const key = typeof choice === 'number' ? 'selectedIndex' : 'value';
    Object.assign([...selects, ...numbers][index] ?? {}, { [key]: choice });
  });

  const roll = (name = ''): void => {
    const { faces, text, slots, outcome, values = {} } = calculator.roll(name, read(), throwDice);
    for (const [field, value] of Object.entries(values)) {
      find<HTMLSelectElement>(form, `[name=${field}]`).value = value;
    }
    changed();
    const total = faces.reduce((sum, face) => sum + face, 0);
    const dice = faces.length > 1 ? `${faces.join(' + ')} = ${total}` : total;
    result.textContent = fill(words[text], { ...slots, dice, outcome: words[outcome] ?? '' });
  };

  for (const button of buttons) button.addEventListener('click', () => roll(button.dataset.roll));
  form.addEventListener('input', changed);
  form.addEventListener('submit', (event) => event.preventDefault());
  showOdds();
}
