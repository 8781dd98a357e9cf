import { inCapitals } from '../../art/measure.ts';
import {
  say,
  secretIf,
  type Inline,
  type Listed,
  type Named,
  type Text,
} from '../../edition/index.ts';
import type { TypeStyle, TypeStyleName } from '../designs/design.ts';
import { fontsFor } from '../fonts.ts';
import type { Flow } from '../layout/flow.ts';
import { naturalWidth } from '../layout/lines.ts';
import { paragraph, type ParagraphOptions } from '../layout/paragraph.ts';
import type { SpanStyle, TextSpan } from '../layout/words.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { entryLink, monthLink } from './links.ts';
import { curl } from '../../art/quotes.ts';

export { filled, secretIf } from '../../edition/index.ts';

/** Behind a secret. It is dark enough to survive a laser printer. */
export const SECRET_SHADE = '#e4e1de';

/** Text, with parts in other type styles. */
export type StyledText = string | readonly (Inline | Restyled)[];

interface Restyled {
  readonly type: 'restyled';
  readonly typeStyle: TypeStyle;
  readonly children: StyledText;
}

type Effects = Pick<SpanStyle, 'rise' | 'stroke' | 'shade' | 'link'>;

export interface TextOptions extends Partial<Omit<ParagraphOptions, 'width' | 'size' | 'leading'>> {
  /** Gathers footnotes. Without it they are set in brackets where they stand. */
  readonly notes?: Text[] | undefined;
}

export const restyled = (typeStyle: TypeStyle, children: StyledText): Restyled => ({
  type: 'restyled',
  typeStyle,
  children,
});
export const strong = (...children: Text): Inline => ({ type: 'strong', children });
export const listed = ({ text, secret }: Listed): Text => secretIf(secret, text);

export function named({ ref, name, secret }: Named): Text {
  return secretIf(secret, ref ? { type: 'mention', ref, text: name } : name);
}

export function joinText(texts: readonly Text[], between = ', '): Text {
  return texts
    .filter((text) => text.length > 0)
    .flatMap((text, index) => (index ? [between, ...text] : text));
}

export function styleOf(job: PrintJob, typeStyle: TypeStyle, effects: Effects = {}): SpanStyle {
  return {
    fonts: fontsFor(job.edition, job.folder, typeStyle),
    size: typeStyle.size * job.scale,
    color: job.palette[typeStyle.color ?? 'ink'],
    tracking: typeStyle.tracking,
    language: typeStyle.role === 'code' ? undefined : job.edition.language,
    ...effects,
  };
}

export function spansOf(
  job: PrintJob,
  words: StyledText,
  base: TypeStyle,
  notes?: Text[],
): TextSpan[] {
  const { edition } = job;
  const spans: TextSpan[] = [];
  const add = (text: string, typeStyle: TypeStyle, effects: Effects): void => {
    if (text === '') return;
    const cased = typeStyle.capitals ? inCapitals(text) : text;
    spans.push({ text: cased.normalize(), style: styleOf(job, typeStyle, effects) });
  };
  const walk = (nodes: StyledText, typeStyle: TypeStyle, effects: Effects): void => {
    for (const node of typeof nodes === 'string' ? [nodes] : nodes) visit(node, typeStyle, effects);
  };
  const visit = (node: Inline | Restyled, typeStyle: TypeStyle, effects: Effects): void => {
    if (typeof node === 'string') {
      const text = node.replace(/[\p{Cc}\u2028\u2029 ]+/gu, ' ');
      return add(curl(text, spans.at(-1)?.text.at(-1)), typeStyle, effects);
    }
    switch (node.type) {
      case 'restyled':
        return walk(node.children, node.typeStyle, effects);
      case 'emphasis':
        return walk(node.children, { ...typeStyle, italic: !typeStyle.italic }, effects);
      case 'strong':
        return walk(node.children, { ...typeStyle, bold: true }, effects);
      case 'delete':
        return walk(node.children, typeStyle, { ...effects, stroke: 'through' });
      case 'code': {
        const size = typeStyle.role === 'code' ? typeStyle.size : typeStyle.size * 0.84;
        const text = node.value.replaceAll('\t', '    ').replace(/\p{Cc}/gu, ' ');
        return add(text, { ...typeStyle, role: 'code', size, capitals: false }, effects);
      }
      case 'break':
        return add('\n', typeStyle, effects);
      case 'mention':
        return visit(node.text, typeStyle, { ...effects, link: entryLink(edition, node.ref) });
      case 'recall':
        return walk(node.children, typeStyle, { ...effects, link: monthLink(edition, node.turn) });
      case 'link': {
        // A PDF holds an address as ASCII.
        const link = { url: URL.canParse(node.url) ? new URL(node.url).href : null };
        return walk(node.children, typeStyle, { ...effects, link, stroke: 'under' });
      }
      case 'image':
        return visit(node.alt, { ...typeStyle, italic: true }, effects);
      case 'secret': {
        const shaded = { ...effects, shade: SECRET_SHADE };
        walk(node.children, typeStyle, shaded);
        add('\u00a0', typeStyle, shaded);
        const size = Math.min(typeStyle.size * 0.66, 8);
        return add(say(edition, 'Secret'), typeFor(job, 'kicker', { size }), shaded);
      }
      case 'footnote':
        if (!notes) return walk([' (', ...node.children, ')'], typeStyle, effects);
        return visit(
          { type: 'superscript', children: [`${notes.push(node.children)}`] },
          typeStyle,
          effects,
        );
      case 'superscript':
      case 'subscript': {
        const small = { ...typeStyle, size: typeStyle.size * 0.65, lining: true };
        const rise = typeStyle.size * job.scale * (node.type === 'subscript' ? -0.14 : 0.33);
        return walk(node.children, small, { ...effects, rise });
      }
    }
  };
  walk(words, base, {});
  return spans;
}

export function setText(
  job: PrintJob,
  words: StyledText,
  as: TypeStyle | TypeStyleName,
  width: number,
  options: TextOptions = {},
): Flow {
  const typeStyle = typeof as === 'string' ? job.design.type[as] : as;
  const [size, leading] = [typeStyle.size * job.scale, lineHeight(job, typeStyle)];
  return paragraph(spansOf(job, words, typeStyle, options.notes), {
    width,
    size,
    leading,
    ...options,
  });
}

export function widthOf(job: PrintJob, words: StyledText, typeStyle: TypeStyle): number {
  return naturalWidth(spansOf(job, words, typeStyle));
}
