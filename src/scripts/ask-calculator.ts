import { askOdds, askTarget, judgeAsk, REACTION_BONUS } from '../rules/reputation/odds.ts';
import { reactionFor, type AskTerms, type Reaction } from '../rules/reputation/odds.ts';
import { fill, find } from './page.ts';

function roll(count: number, sides: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))].map((draw) => (draw % sides) + 1);
}

/** Four d10s fall in 10,000 ways, so two decimals are exact. */
const percent = (chance: number): string => `${Number((chance * 100).toFixed(2))}%`;

export function startAskCalculator(form: HTMLFormElement): void {
  const words: Record<string, string> = JSON.parse(form.dataset.words ?? '{}');
  const field = (name: string): HTMLSelectElement => find(form, `[name=${name}]`);
  const number = (name: string): number => Math.trunc(Number(field(name).value));
  const [odds, result] = [find(form, '[data-odds]'), find(form, '[data-result]')];
  const rollAsk = find<HTMLButtonElement>(form, '[data-roll=ask]');

  /** Null when the faction will not listen. */
  function readTerms(): AskTerms | null {
    const goodwill = REACTION_BONUS[field('reaction').value as Reaction];
    if (goodwill === null) return null;
    return {
      scale: number('scale'),
      modifier: number('using') + number('circumstances') + goodwill,
      reputation: number('reputation'),
      tag: (field('tag').value || undefined) as AskTerms['tag'],
      fumble: form.dataset.ask as AskTerms['fumble'],
    };
  }

  function showOdds(): void {
    const terms = readTerms();
    const { success, fumble, dice } = terms ? askOdds(terms) : { success: 0, fumble: 0, dice: 0 };
    find(odds, 'strong').textContent = percent(success);
    find(odds, 'span').textContent = terms
      ? fill(words.odds, { target: askTarget(terms), dice, fumble: percent(fumble) })
      : (words.unheard ?? '');
    rollAsk.disabled = !terms;
    result.textContent = '';
  }

  function report(faces: readonly number[], outcome = ''): void {
    const total = faces.reduce((sum, face) => sum + face, 0);
    const dice = faces.length > 1 ? `${faces.join(' + ')} = ${total}` : total;
    result.textContent = fill(words.rolled, { dice, outcome });
  }

  find(form, '[data-roll=reaction]').addEventListener('click', () => {
    const faces = roll(2, 6);
    const reaction = field('reaction');
    reaction.value = reactionFor(faces, number('reputation'));
    showOdds();
    report(faces, reaction.selectedOptions[0]?.text);
  });
  rollAsk.addEventListener('click', () => {
    const terms = readTerms();
    if (!terms) return;
    const faces = roll(askOdds(terms).dice, 10);
    report(faces, words[judgeAsk(faces, terms)]);
  });
  form.addEventListener('input', showOdds);
  form.addEventListener('submit', (event) => event.preventDefault());
  showOdds();
}
