import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { beside, spaced, whole } from '../layout/flow.ts';
import { quoted } from '../parts/rumor.ts';
import { slipPages, type Slip } from '../parts/slips.ts';
import { setText } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

const SHEET = { columns: 2, rows: 4, margin: 8, padding: 17, scales: [1.3, 1.15, 1, 0.88, 0.78] };

/** A card ends up in a player's hand, so not even the GM's says whether it is true. */
function card(press: Press, month: Month, rumor: Article): Slip {
  const { design, palette, edition } = press;
  const align = design.titles;
  return {
    head: (width) => [
      ...beside([
        [0, setText(press, say(edition, 'Overheard'), 'kicker', width * 0.45)],
        [
          width * 0.5,
          setText(press, month.name, voiceOf(press, 'kicker', { color: 'muted' }), width * 0.5, {
            align: 'right',
          }),
        ],
      ]),
    ],
    body: (scaled, width) =>
      setText(scaled, quoted(press, rumor), 'body', width, { align, even: align === 'center' }),
    foot: (width) => [
      ...whole(design.ornament(width, palette)),
      ...spaced(2, setText(press, rumor.speaker, 'caption', width, { align, even: true })),
    ],
  };
}

export function cards(press: Press, month: Month): Part {
  const slips = rumorsOf(month).map((rumor) => card(press, month, rumor));
  return {
    title: say(press.edition, 'Rumor cards, {month}', { month: month.name }),
    anchor: `cards-${month.turn}`,
    url: null,
    pages: slipPages(press, slips, SHEET),
    bare: true,
  };
}
