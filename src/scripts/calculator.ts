import { percent, type Values } from '../rules/calculator.ts';
import { CALCULATORS } from '../rules/calculators.ts';
import { fill, find } from './page.ts';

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

  const showOdds = (): void => {
    const { chance, text, slots, closed = [] } = calculator.odds(read());
    find(odds, 'strong').textContent = percent(chance);
    find(odds, 'span').textContent = fill(words[text], slots);
    for (const button of buttons) button.disabled = closed.includes(button.dataset.roll ?? '');
    result.textContent = '';
  };

  const roll = (name = ''): void => {
    const { faces, outcome, values = {} } = calculator.roll(name, read(), throwDice);
    for (const [field, value] of Object.entries(values)) {
      find<HTMLSelectElement>(form, `[name=${field}]`).value = value;
    }
    showOdds();
    const total = faces.reduce((sum, face) => sum + face, 0);
    const dice = faces.length > 1 ? `${faces.join(' + ')} = ${total}` : total;
    result.textContent = fill(words.rolled, { dice, outcome: words[outcome] ?? '' });
  };

  for (const button of buttons) button.addEventListener('click', () => roll(button.dataset.roll));
  form.addEventListener('input', showOdds);
  form.addEventListener('submit', (event) => event.preventDefault());
  showOdds();
}
