import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { beside, spaced, whole, type Flow } from '../layout/flow.ts';
import { across } from '../layout/marks.ts';
import { PENCIL_LINE } from '../parts/furniture.ts';
import { quoted } from '../parts/rumor.ts';
import { slipPages, type Slip } from '../parts/slips.ts';
import { setText } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

const SHEET = { columns: 2, rows: 4, margin: 8, padding: 17, scales: [1.3, 1.15, 1, 0.88, 0.78] };

function head(press: Press, month: Month, width: number): Flow {
  const muted = voiceOf(press, 'kicker', { color: 'muted' });
  return beside([
    [0, setText(press, say(press.edition, 'Overheard'), 'kicker', width * 0.45)],
    [width * 0.5, setText(press, month.name, muted, width * 0.5, { align: 'right' })],
  ]);
}

/** A card ends up in a player's hand, so not even the GM's says whether it is true. */
function card(press: Press, month: Month, rumor: Article): Slip {
  const { design, palette } = press;
  const align = design.titles;
  return {
    head: (width) => head(press, month, width),
    body: (scaled, width) =>
      setText(scaled, quoted(press, rumor), 'body', width, { align, even: align === 'center' }),
    foot: (width) => [
      ...whole(design.ornament(width, palette)),
      ...spaced(2, setText(press, rumor.speaker, 'caption', width, { align, even: true })),
    ],
  };
}

/** For a rumor that the GM makes up at the table. */
function blank(press: Press, month: Month): Slip {
  const line = (width: number): Flow =>
    whole({ height: 21, marks: [across(0, 20, width, PENCIL_LINE, 0.5)] });
  return {
    head: (width) => head(press, month, width),
    body: (_, width) => [1, 2, 3, 4].flatMap(() => line(width)),
    foot: () => [],
  };
}

export function cards(press: Press, month: Month): Part {
  const slips = rumorsOf(month).map((rumor) => card(press, month, rumor));
  return {
    title: say(press.edition, 'Rumor cards, {month}', { month: month.name }),
    anchor: `cards-${month.turn}`,
    url: null,
    pages: slipPages(press, slips, SHEET, blank(press, month)),
    bare: true,
  };
}
