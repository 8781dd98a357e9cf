import { profileOf } from '../../art/extracts.ts';
import { graphemesOf } from '../../art/measure.ts';
import { captionOf, nodesIn, say } from '../../edition/index.ts';
import type { Block, Picture, Prose, Text } from '../../edition/index.ts';
import type { TypeStyle } from '../designs/design.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, opening, series, spaced, tagged, type Flow } from '../layout/flow.ts';
import { naturalWidth } from '../layout/lines.ts';
import { unseen } from '../layout/marks.ts';
import { baselineOf, label, outlined, paragraph, type Align } from '../layout/paragraph.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { setPicture } from './figures.ts';
import { barred, bulleted, factionRow, gmOnly, ornament } from './blocks.ts';
import { setMap } from './map.ts';
import { quotation } from './rumor.ts';
import { setTable } from './table.ts';
import { setText, spansOf, styleOf, type TextOptions, type StyledText } from './text.ts';

export interface ProseOptions {
  readonly typeStyle?: TypeStyle;
  readonly align?: Align;
  /** Opens with a large letter, in a design that has one. */
  readonly initial?: boolean;
}

interface ProseContext extends ProseOptions {
  readonly job: PrintJob;
  readonly typeStyle: TypeStyle;
  readonly notes: Text[];
}

const LATEST_RUMORS = 5;
const INITIAL_LINES = 3;

function captioned(job: PrintJob, picture: Picture, width: number): Flow {
  const figure = spaced(4, setPicture(job, picture, width));
  const caption = setText(job, captionOf(picture), 'caption', width, {
    align: 'center',
    even: true,
  });
  return caption.length > 0 ? [...kept(figure), ...spaced(3, caption)] : figure;
}

/** Text with its pictures, each of which gets the width of the column to itself. */
function withPictures(
  job: PrintJob,
  words: StyledText,
  typeStyle: TypeStyle,
  width: number,
  options: TextOptions,
): Flow {
  if (typeof words === 'string') return setText(job, words, typeStyle, width, options);
  const flows: Flow[] = [];
  let run: (typeof words)[number][] = [];
  const close = (): void => {
    // A picture ends its line without a break.
    const start = run.findIndex((node) =>
      typeof node === 'string' ? node.trim() : node.type !== 'break',
    );
    if (start >= 0) flows.push(setText(job, run.slice(start), typeStyle, width, options));
    run = [];
  };
  for (const node of words) {
    const inner = typeof node === 'string' || node.type === 'restyled' ? [] : nodesIn([node]);
    const pictures = inner.filter((each) => typeof each !== 'string' && each.type === 'image');
    // A picture inside a link or the like leaves its description there, as its caption.
    if (typeof node === 'string' || node.type !== 'image') run.push(node);
    if (pictures.length > 0) close();
    for (const picture of pictures)
      flows.push(
        picture === node
          ? captioned(job, picture, width)
          : spaced(4, setPicture(job, picture, width)),
      );
  }
  close();
  return series(flows, 4);
}

/** The large letter is a shape. The word stays whole in the text, for readers and for searching. */
function withInitial(
  { job, typeStyle, notes }: ProseContext,
  text: Text,
  width: number,
): Flow | null {
  const [first, ...others] = spansOf(job, text, typeStyle, []);
  const letter = graphemesOf(first?.text.slice(0, 8) ?? '')[0] ?? '';
  const plain = nodesIn(text).every(
    (node) => typeof node === 'string' || !['image', 'footnote', 'break'].includes(node.type),
  );
  if (!first || !plain || notes.length > 0 || !/^\p{Lu}$/u.test(letter)) return null;
  const setting = { width, size: first.style.size, leading: lineHeight(job, typeStyle) };
  const style = styleOf(job, typeFor(job, 'title', { color: 'accent' }));
  const face = style.fonts.runsOf(letter)[0]?.face.font;
  const tall = (INITIAL_LINES - 1) * setting.leading + setting.size * 0.66;
  const size = tall / (face?.capHeight ?? 0.7);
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

function latestRumors({ job }: ProseContext, width: number): Flow {
  const { months, rumors } = job.edition;
  const told = months
    .filter(({ state }) => state !== 'ahead')
    .toReversed()
    .flatMap(rumorsOf);
  const latest = [...told, ...rumors].slice(0, LATEST_RUMORS);
  return series(
    latest.map((rumor) => quotation(job, rumor, width)),
    lineHeight(job) * 0.4,
  );
}

function setBlock(context: ProseContext, block: Block, width: number, indented: boolean): Flow {
  const { job, typeStyle, notes, align } = context;
  const { palette } = job;
  const line = lineHeight(job, typeStyle);
  const inner =
    (blocks: Prose, changes: Partial<TypeStyle> = {}) =>
    (within: number) =>
      setBlocks({ job, notes, typeStyle: { ...typeStyle, ...changes } }, blocks, within);
  const titled = (words: StyledText, blocks: Prose) => (within: number) => {
    const [title, matter] = [
      setText(job, words, 'kicker', within, { notes }),
      inner(blocks)(within),
    ];
    return [...(matter.length > 0 ? kept(title) : title), ...matter];
  };
  switch (block.type) {
    case 'paragraph': {
      const indent = indented ? { by: line * 0.85, lines: 1 } : undefined;
      const options = { notes, align, indent, even: align === 'center' };
      return withPictures(job, block.children, typeStyle, width, options);
    }
    case 'heading': {
      const size = typeStyle.size * ([1.22, 1.12, 1.04][block.depth - 1] ?? 1);
      const as = typeFor(job, 'headline', { size, italic: block.depth > 3, leading: 1.2 });
      const options = { notes, align, tag: `H${Math.min(6, Math.max(3, block.depth + 1))}` };
      return spaced(line * 0.7, kept(withPictures(job, block.children, as, width, options)));
    }
    case 'list':
      return bulleted(
        job,
        width,
        typeStyle,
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
      return tagged('Div', gmOnly(job, width, inner(block.blocks)));
    case 'table': {
      const small = { ...typeStyle, size: typeStyle.size * 0.92, lining: true };
      return setTable(
        job,
        { ...block, typeStyle: small, notes, setCell: (...cell) => withPictures(job, ...cell) },
        width,
      );
    }
    case 'listing': {
      const code = { role: 'code', size: typeStyle.size * 0.78, leading: 1.4 } as const;
      const lines = block.value
        .split('\n')
        .flatMap((value): Text => [{ type: 'code', value }, { type: 'break' }]);
      return barred(width, palette.rule, (within) =>
        setText(job, lines, code, within, { tag: 'Code' }),
      );
    }
    case 'rule':
      return ornament(job, width, 1);
    case 'faction-card': {
      const { ref } = block.faction;
      const { summary, standing } = profileOf(job.edition, ref);
      return factionRow(job, ref, summary.length > 0 ? summary : standing, width);
    }
    case 'rumors':
      return barred(width, palette.accent, (within) => {
        const rumors = latestRumors(context, within);
        const title = kept(setText(job, say(job.edition, 'Overheard'), 'kicker', within));
        return rumors.length > 0 ? [...title, ...rumors] : [];
      });
    case 'map':
      return setMap(job, { width, height: 340 });
  }
}

/** Verse and pictures stand apart by a gap, where an indent would put one line out of true. */
const isRunningText = (block: Block | undefined): boolean =>
  block?.type === 'paragraph' &&
  nodesIn(block.children).every(
    (node) => typeof node === 'string' || !['break', 'image'].includes(node.type),
  );

function setBlocks(context: ProseContext, prose: Prose, width: number): Flow {
  const { job, typeStyle, initial, align } = context;
  const gap = lineHeight(job, typeStyle) * 0.42;
  const flow = prose.flatMap((block, index) => {
    const previous = prose[index - 1]?.type;
    const text = block.type === 'paragraph';
    const opened = text && index === 0 && initial && job.design.bookish;
    const indented =
      isRunningText(block) && isRunningText(prose[index - 1]) && job.design.bookish && !align;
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
  job: PrintJob,
  prose: Prose,
  width: number,
  options: ProseOptions = {},
): Flow {
  const typeStyle = options.typeStyle ?? job.design.type.body;
  const notes: Text[] = [];
  const flow = setBlocks({ ...options, job, typeStyle, notes }, prose, width);
  const small = { ...typeStyle, size: typeStyle.size * 0.85 };
  const items = notes.map((note) => (within: number) => withPictures(job, note, small, within, {}));
  return series([flow, bulleted(job, width, small, items, 1)], lineHeight(job, typeStyle) * 0.5);
}
