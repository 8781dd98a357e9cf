import { inCapitals } from '../../art/measure.ts';
import { say, type Inline, type Listed, type Named, type Text } from '../../edition/index.ts';
import type { Voice, VoiceName } from '../designs/design.ts';
import { fontsFor } from '../fonts.ts';
import type { Flow } from '../layout/flow.ts';
import { naturalWidth, type Span, type Style } from '../layout/lines.ts';
import { paragraph, type Setting } from '../layout/paragraph.ts';
import { lineOf, voiceOf, type Press } from '../press.ts';
import { entryPlace, monthPlace } from './links.ts';
import { curl } from '../../art/quotes.ts';

/** Behind a secret. It is dark enough to survive a laser printer. */
export const SECRET_SHADE = '#e4e1de';

/** Text, with parts in other voices. */
export type Words = string | readonly (Inline | Voiced)[];

interface Voiced {
  readonly type: 'voiced';
  readonly voice: Voice;
  readonly children: Words;
}

type Effects = Pick<Style, 'rise' | 'stroke' | 'shade' | 'link'>;

export interface Options extends Partial<Omit<Setting, 'width' | 'size' | 'leading'>> {
  /** Gathers footnotes. Without it they are set in brackets where they stand. */
  readonly notes?: Text[] | undefined;
}

export const voiced = (voice: Voice, children: Words): Voiced => ({
  type: 'voiced',
  voice,
  children,
});
export const strong = (...children: Text): Inline => ({ type: 'strong', children });
export const secretIf = (secret: boolean, ...children: Text): Text =>
  secret ? [{ type: 'secret', children }] : children;
export const listed = ({ text, secret }: Listed): Text => secretIf(secret, text);

export function named({ ref, name, secret }: Named): Text {
  return secretIf(secret, ref ? { type: 'mention', ref, text: name } : name);
}

export function joinText(texts: readonly Text[], between = ', '): Text {
  return texts
    .filter((text) => text.length > 0)
    .flatMap((text, index) => (index ? [between, ...text] : text));
}

/** An interface text whose slots hold more than plain words. */
export function filled(wording: string, slots: Readonly<Record<string, Text>>): Text {
  return wording.split(/(\{\w+\})/).flatMap((part) => {
    const slot = Object.entries(slots).find(([name]) => part === `{${name}}`);
    return slot ? slot[1] : part;
  });
}

export function styleOf(press: Press, voice: Voice, effects: Effects = {}): Style {
  return {
    fonts: fontsFor(press.edition, press.folder, voice),
    size: voice.size * press.scale,
    color: press.palette[voice.color ?? 'ink'],
    tracking: voice.tracking,
    ...effects,
  };
}

export function spansOf(press: Press, words: Words, base: Voice, notes?: Text[]): Span[] {
  const { edition } = press;
  const spans: Span[] = [];
  const add = (text: string, voice: Voice, effects: Effects): void => {
    if (text === '') return;
    const cased = voice.capitals ? inCapitals(text) : text;
    spans.push({ text: cased.normalize(), style: styleOf(press, voice, effects) });
  };
  const walk = (nodes: Words, voice: Voice, effects: Effects): void => {
    for (const node of typeof nodes === 'string' ? [nodes] : nodes) visit(node, voice, effects);
  };
  const visit = (node: Inline | Voiced, voice: Voice, effects: Effects): void => {
    if (typeof node === 'string') {
      const text = node.replace(/[\p{Cc}\u2028\u2029 ]+/gu, ' ');
      return add(curl(text, spans.at(-1)?.text.at(-1)), voice, effects);
    }
    switch (node.type) {
      case 'voiced':
        return walk(node.children, node.voice, effects);
      case 'emphasis':
        return walk(node.children, { ...voice, italic: !voice.italic }, effects);
      case 'strong':
        return walk(node.children, { ...voice, bold: true }, effects);
      case 'delete':
        return walk(node.children, voice, { ...effects, stroke: 'through' });
      case 'code': {
        const size = voice.role === 'code' ? voice.size : voice.size * 0.84;
        const text = node.value.replaceAll('\t', '    ').replace(/\p{Cc}/gu, ' ');
        return add(text, { ...voice, role: 'code', size, capitals: false }, effects);
      }
      case 'break':
        return add('\n', voice, effects);
      case 'mention':
        return visit(node.text, voice, { ...effects, link: entryPlace(edition, node.ref) });
      case 'recall':
        return walk(node.children, voice, { ...effects, link: monthPlace(edition, node.turn) });
      case 'link': {
        // A PDF holds an address as ASCII.
        const link = { url: URL.canParse(node.url) ? new URL(node.url).href : null };
        return walk(node.children, voice, { ...effects, link, stroke: 'under' });
      }
      case 'image':
        return visit(node.alt, { ...voice, italic: true }, effects);
      case 'secret': {
        const shaded = { ...effects, shade: SECRET_SHADE };
        walk(node.children, voice, shaded);
        add('\u00a0', voice, shaded);
        const size = Math.min(voice.size * 0.66, 8);
        return add(say(edition, 'Secret'), voiceOf(press, 'kicker', { size }), shaded);
      }
      case 'footnote': {
        if (!notes) return walk([' (', ...node.children, ')'], voice, effects);
        const small = { ...voice, size: voice.size * 0.65, lining: true };
        const rise = voice.size * press.scale * 0.33;
        return add(`${notes.push(node.children)}`, small, { ...effects, rise });
      }
    }
  };
  walk(words, base, {});
  return spans;
}

export function setText(
  press: Press,
  words: Words,
  as: Voice | VoiceName,
  width: number,
  options: Options = {},
): Flow {
  const voice = typeof as === 'string' ? press.design.voices[as] : as;
  const setting = { width, size: voice.size * press.scale, leading: lineOf(press, voice) };
  return paragraph(spansOf(press, words, voice, options.notes), { ...setting, ...options });
}

export function widthOf(press: Press, words: Words, voice: Voice): number {
  return naturalWidth(spansOf(press, words, voice));
}
