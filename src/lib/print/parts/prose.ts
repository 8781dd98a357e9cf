import { nodesIn, pageOf, say } from '../../edition/index.ts';
import type { Block, FactionPage, Picture, Prose, Text } from '../../edition/index.ts';
import type { Voice } from '../designs/design.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, opening, series, spaced, tagged, type Flow } from '../layout/flow.ts';
import { graphemesOf } from '../layout/fallback.ts';
import { naturalWidth } from '../layout/lines.ts';
import { unseen } from '../layout/marks.ts';
import { baselineOf, label, outlined, paragraph, type Align } from '../layout/paragraph.ts';
import { lineOf, voiceOf, type Press } from '../press.ts';
import { setPicture } from './figures.ts';
import { barred, bulleted, factionRow, gmOnly, ornament } from './furniture.ts';
import { setMap } from './map.ts';
import { quotation } from './rumor.ts';
import { setTable } from './table.ts';
import { setText, spansOf, styleOf, type Options, type Words } from './text.ts';

export interface ProseOptions {
  readonly voice?: Voice;
  readonly align?: Align;
  /** Opens with a large letter, in a design that has one. */
  readonly initial?: boolean;
}

interface Context extends ProseOptions {
  readonly press: Press;
  readonly voice: Voice;
  readonly notes: Text[];
}

const LATEST_RUMORS = 5;
const INITIAL_LINES = 3;

/** Text with its pictures, each of which gets the width of the column to itself. */
function withPictures(
  press: Press,
  words: Words,
  voice: Voice,
  width: number,
  options: Options,
): Flow {
  if (typeof words === 'string') return setText(press, words, voice, width, options);
  const flows: Flow[] = [];
  let run: (typeof words)[number][] = [];
  const close = (): void => {
    if (run.some((node) => typeof node !== 'string' || node.trim())) {
      flows.push(setText(press, run, voice, width, options));
    }
    run = [];
  };
  for (const node of words) {
    const inner = typeof node === 'string' || node.type === 'voiced' ? [] : nodesIn([node]);
    const pictures = inner.filter((each) => typeof each !== 'string' && each.type === 'image');
    // A picture inside a link or the like leaves its description there, as a caption.
    if (typeof node === 'string' || node.type !== 'image') run.push(node);
    if (pictures.length > 0) close();
    flows.push(...pictures.map((picture: Picture) => spaced(4, setPicture(press, picture, width))));
  }
  close();
  return series(flows, 4);
}

/** The large letter is a shape. The word stays whole in the text, for readers and for searching. */
function withInitial({ press, voice, notes }: Context, text: Text, width: number): Flow | null {
  const [first, ...others] = spansOf(press, text, voice, []);
  const letter = graphemesOf(first?.text.slice(0, 8) ?? '')[0] ?? '';
  const plain = nodesIn(text).every(
    (node) => typeof node === 'string' || !['image', 'footnote'].includes(node.type),
  );
  if (!first || !plain || notes.length > 0 || !/^\p{Lu}$/u.test(letter)) return null;
  const setting = { width, size: first.style.size, leading: lineOf(press, voice) };
  const style = styleOf(press, voiceOf(press, 'title', { color: 'accent' }));
  const font = style.fonts.runsOf(letter)[0]?.face.font;
  const tall = (INITIAL_LINES - 1) * setting.leading + setting.size * 0.66;
  const size = tall / (font ? font.capHeight / font.unitsPerEm || 0.7 : 0.7);
  const large = [{ text: letter, style: { ...style, size } }];
  const by = naturalWidth(large) + 3;
  const rest = [{ ...first, text: first.text.slice(letter.length) }, ...others];
  // A letter with a tail needs one line more.
  const lines = INITIAL_LINES + (/[JQ]/.test(letter) ? 1 : 0);
  const flow = paragraph(rest, { ...setting, indent: { by, lines }, tag: null });
  if (flow.length < lines) return null;
  const baseline = baselineOf(setting);
  const shape = outlined(label(large, 0, baseline + (INITIAL_LINES - 1) * setting.leading));
  const small = [
    {
      text: letter,
      style: { ...first.style, link: undefined, shade: undefined, stroke: undefined },
    },
  ];
  return tagged('P', opening([...shape, ...unseen(label(small, by, baseline, 'right'))], flow));
}

function latestRumors({ press }: Context, width: number): Flow {
  const { months, rumors } = press.edition;
  const told = months
    .filter(({ state }) => state !== 'ahead')
    .toReversed()
    .flatMap(rumorsOf);
  const latest = [...told, ...rumors].slice(0, LATEST_RUMORS);
  return series(
    latest.map((rumor) => quotation(press, rumor, width)),
    lineOf(press) * 0.4,
  );
}

function setBlock(context: Context, block: Block, width: number, indented: boolean): Flow {
  const { press, voice, notes, align } = context;
  const { palette } = press;
  const line = lineOf(press, voice);
  const inner =
    (blocks: Prose, changes: Partial<Voice> = {}) =>
    (within: number) =>
      setBlocks({ press, notes, voice: { ...voice, ...changes } }, blocks, within);
  const titled = (words: Words, blocks: Prose) => (within: number) => {
    const [title, matter] = [
      setText(press, words, 'kicker', within, { notes }),
      inner(blocks)(within),
    ];
    return [...(matter.length > 0 ? kept(title) : title), ...matter];
  };
  switch (block.type) {
    case 'paragraph': {
      const indent = indented ? { by: line * 0.85, lines: 1 } : undefined;
      const options = { notes, align, indent, even: align === 'center' };
      return withPictures(press, block.children, voice, width, options);
    }
    case 'heading': {
      const size = voice.size * ([1.22, 1.12, 1.04][block.depth - 1] ?? 1);
      const as = voiceOf(press, 'headline', { size, italic: block.depth > 3, leading: 1.2 });
      const options = { notes, align, tag: `H${Math.min(6, Math.max(3, block.depth + 1))}` };
      return spaced(line * 0.7, kept(withPictures(press, block.children, as, width, options)));
    }
    case 'list':
      return bulleted(
        press,
        width,
        voice,
        block.items.map((item) => inner(item)),
        block.start,
      );
    case 'quote':
      return tagged(
        'BlockQuote',
        barred(width, palette.rule, inner(block.blocks, { italic: true })),
      );
    case 'callout': {
      const title = block.title.length > 0 ? block.title : block.tone;
      return tagged('Div', barred(width, palette.accent, titled(title, block.blocks)));
    }
    case 'embed':
      return tagged(
        'BlockQuote',
        barred(width, palette.rule, titled([block.source], block.blocks)),
      );
    case 'gm':
      return tagged('Div', gmOnly(press, width, inner(block.blocks)));
    case 'table': {
      const small = { ...voice, size: voice.size * 0.92, lining: true };
      return setTable(
        press,
        { ...block, voice: small, notes, setCell: (...cell) => withPictures(press, ...cell) },
        width,
      );
    }
    case 'listing': {
      const code = { role: 'code', size: voice.size * 0.78, leading: 1.4 } as const;
      const lines = block.value
        .split('\n')
        .flatMap((value): Text => [{ type: 'code', value }, { type: 'break' }]);
      return barred(width, palette.rule, (within) =>
        setText(press, lines, code, within, { tag: 'Code' }),
      );
    }
    case 'rule':
      return ornament(press, width, 1);
    case 'faction-card': {
      const { ref, summary, standing } = pageOf<FactionPage>(press.edition, block.faction.ref);
      return factionRow(press, ref, summary.length > 0 ? summary : standing, width);
    }
    case 'rumors':
      return barred(width, palette.accent, (within) => {
        const rumors = latestRumors(context, within);
        const title = kept(setText(press, say(press.edition, 'Overheard'), 'kicker', within));
        return rumors.length > 0 ? [...title, ...rumors] : [];
      });
    case 'map':
      return setMap(press, { width, height: 340 });
  }
}

function setBlocks(context: Context, prose: Prose, width: number): Flow {
  const { press, voice, initial, align } = context;
  const gap = lineOf(press, voice) * 0.42;
  const flow = prose.flatMap((block, index) => {
    const previous = prose[index - 1]?.type;
    const text = block.type === 'paragraph';
    const opened = text && index === 0 && initial && press.design.bookish;
    const indented = text && previous === 'paragraph' && press.design.bookish && !align;
    const set =
      (opened && withInitial(context, block.children, width)) ||
      setBlock(context, block, width, indented);
    return spaced(indented || index === 0 ? 0 : previous === 'heading' ? gap / 2 : gap, set);
  });
  // A heading with nothing under it has nothing to stay with.
  return flow.map((slice, index) =>
    index === flow.length - 1 ? { ...slice, keep: false } : slice,
  );
}

/** Any Markdown, with its footnotes after it. */
export function setProse(
  press: Press,
  prose: Prose,
  width: number,
  options: ProseOptions = {},
): Flow {
  const voice = options.voice ?? press.design.voices.body;
  const notes: Text[] = [];
  const flow = setBlocks({ ...options, press, voice, notes }, prose, width);
  const small = { ...voice, size: voice.size * 0.85 };
  const items = notes.map(
    (note) => (within: number) => withPictures(press, note, small, within, {}),
  );
  return series([flow, bulleted(press, width, small, items, 1)], lineOf(press, voice) * 0.5);
}
