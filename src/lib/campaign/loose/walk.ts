import * as z from 'zod';
import { ENTRY_KINDS, lookUp } from '../../../rules/ids.ts';
import { hasSecretLabel, isMarkedSecret, isSecretTitle, unmarked } from '../markdown/secrecy.ts';
import { doubt, hiddenNotice, reportInto, type Problem, type Source } from '../problems.ts';
import { remark, type Reading } from '../reading.ts';
import { looseKey } from '../slug.ts';
import { quoted } from '../suggest.ts';
import { keyMarking, meansSecret } from '../vocabulary.ts';
import {
  textIn,
  isEmpty,
  itemsOf,
  mapOf,
  type Written,
  type WrittenMap,
  type WrittenPair,
  type WrittenText,
} from '../written.ts';
import { writtenTwice } from '../yaml.ts';
import { reportUnknownKey } from './keys.ts';
import { translate, unlinked } from './marks.ts';
import { choiceIn, numberIn, yesOrNo } from './scalars.ts';
import { choicesOf, shapeOf, shortKeyOf, type Schema, type Shape } from './shape.ts';
import { misfit, noSuchChoice, type Path } from './wording.ts';

/** What was written for one path of the tidy value. */
export interface Spot {
  readonly written: Written;
  readonly shape: Shape;
  /** Its fault is reported already. */
  refused?: true;
  /** The option of a union that it was read by. */
  option?: number;
}

export const spotKey = (path: Path): string => path.join('\n');

/** `rules: []` asks for none, where an empty value asks for the default. */
const isEmptyList = (written: Written, field: Schema): boolean =>
  written.type === 'list' && shapeOf(field).def.type === 'array';

/** The keys that hold an item's own words, which can mark it: "Secret: sell the harbor". */
const WORDING_KEYS = ['name', 'text', 'headline', 'value'];
const saysSecret = (words: string): boolean =>
  hasSecretLabel(words) || (!words.includes('\n') && isMarkedSecret(words.replace(/%%.*%%/, '')));

const keyIndexes = new WeakMap<Shape, Map<string, string>>();

function keysOf(shape: Shape, fields: object): Map<string, string> {
  const own = (): [string, string][] => Object.keys(fields).map((key) => [looseKey(key), key]);
  const keys =
    keyIndexes.get(shape) ?? new Map([...Object.entries(shape.hints.synonyms ?? {}), ...own()]);
  keyIndexes.set(shape, keys);
  return keys;
}

/** Follows a schema through what a GM wrote, and gives the tidy value that the schema expects. */
export class Walk {
  /** Notices of the items that a mark has made secret. */
  readonly hidden: Problem[] = [];
  readonly spots = new Map<string, Spot>();
  private readonly reading: Reading;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  tidy(schema: Schema, written: Written, path: Path): unknown {
    const shape = shapeOf(schema);
    const { passages } = this.reading;
    const earlier = passages.length;
    this.spots.set(spotKey(path), { written, shape });
    const value = this.byShape(shape, written, path);
    const { secret, name, only, channel = 'hook', to } = (value ?? {}) as Record<string, unknown>;
    const readers = only ?? (path[0] === 'news' && channel === 'hook' && to ? [to] : null);
    if (Array.isArray(readers))
      for (const passage of passages.slice(earlier)) passage.only = readers;
    // An entry's own secrecy is judged later.
    if ((path.length > 0 && secret === true) || shape.hints.gmOnly)
      this.withhold(earlier, String(name ?? path.at(-1)));
    return value;
  }

  /** The passages since `from` belong to a secret part, and count only once that is revealed. */
  private withhold(from: number, part: string): void {
    for (const passage of this.reading.passages.slice(from)) passage.part ??= part;
  }

  private byShape(shape: Shape, written: Written, path: Path): unknown {
    const { def, hints } = shape;
    switch (def.type) {
      case 'array':
        return this.split(written, shape, def.element).map((item, index) =>
          this.tidy(def.element, item, [...path, index]),
        );
      case 'tuple':
        return this.split(written, shape, def.items[0]).map((item, index) => {
          const element = def.items[index] ?? def.rest;
          return element && this.tidy(element, item, [...path, index]);
        });
      case 'union':
        return this.union(def.options, written, path);
    }
    if (written.type === 'list') {
      const items = itemsOf(written);
      const texts = items.filter((item) => item.type === 'text');
      if (hints.shortList)
        return this.byShape(shape, mapOf(written.at, { [hints.shortList]: written }), path);
      if (items[0] && items.length === 1 && hints.field !== 'prose')
        return this.byShape(shape, items[0], path);
      if (
        texts[0] &&
        texts.length === items.length &&
        (hints.field === 'prose' || hints.field === 'line')
      ) {
        const lines = texts.map(({ text }) => text);
        const text =
          hints.field === 'line'
            ? lines.join(', ')
            : lines.map((line) => `- ${line.replaceAll('\n', '\n  ')}`).join('\n');
        return this.byShape(shape, { ...texts[0], text }, path);
      }
      if (items.length === 0 && def.type === 'object') return {};
      if (def.type === 'record' && items.every((item) => item.type === 'map')) {
        return this.byShape(
          shape,
          { ...written, type: 'map', pairs: items.flatMap(({ pairs }) => pairs) },
          path,
        );
      }
    } else if (def.type === 'object') {
      const short = shortKeyOf(shape);
      if (written.type === 'map') return this.object(shape, def.shape, written, path);
      if (isEmpty(written)) return {};
      if (short)
        return this.object(shape, def.shape, mapOf(written.at, { [short]: written }), path);
    } else if (def.type === 'record') {
      if (written.type === 'map') return this.record(def.keyType, def.valueType, written, path);
    } else if (written.type === 'text') return this.scalar(shape, written, path);
    return this.refuse(path, written, shape, misfit(path, written, shape));
  }

  private scalar(shape: Shape, written: WrittenText, path: Path): unknown {
    const { def, hints } = shape;
    const text = written.text.trim();
    if (written.cut && def.type !== 'number') {
      const message = `The # starts a comment, so this ends after ${quoted(text)}. To keep the rest, put the whole text in "double quotes".`;
      this.reading.report(written.at, message, 'warning');
    }
    if (
      def.type !== 'boolean' &&
      written.comment &&
      !written.comment.includes(':') &&
      meansSecret(written.comment)
    ) {
      const message = `A comment hides nothing, so players can read ${quoted(text)}. Write "secret: true", or put the words between %% and %%.`;
      const answer = { allow: `${text} #${written.comment}`, in: written.at.file };
      remark(this.reading, written, doubt(written.at, message, answer));
    }
    // A `date` says when something happens; any other day, such as `due`, looks ahead.
    const mark = hints.field === 'date' && path.at(-1) !== 'date' ? 'due' : hints.field;
    if (mark || def.type === 'string') return translate(mark, written, this.reading);
    if (def.type === 'number') return numberIn(text);
    if (def.type === 'boolean') return yesOrNo(text);
    return def.type === 'enum' || def.type === 'literal' ? choiceIn(text, shape) : text;
  }

  /** A list's items. One text is cut at its commas where they cannot be part of a value. */
  private split(written: Written, list: Shape, element: Schema | undefined): readonly Written[] {
    if (written.type !== 'text' || !element) return itemsOf(written);
    const outer = shapeOf(element);
    const short = outer.def.type === 'object' && outer.def.shape[shortKeyOf(outer) ?? ''];
    const { def, hints } = short ? shapeOf(short) : outer;
    const kind = ENTRY_KINDS.find((other) => other === hints.field);
    const cut = kind
      ? this.reading.directory.find(unlinked(written.text), [kind]).length === 0
      : (list.hints.commas ?? (def.type === 'enum' || (def.type === 'number' && !hints.field)));
    const texts = cut ? written.text.split(',') : [written.text];
    return texts.map((text) => ({ ...written, text })).filter((item) => !isEmpty(item));
  }

  private object(
    shape: Shape,
    fields: Readonly<Record<string, Schema>>,
    written: WrittenMap,
    path: Path,
  ): unknown {
    const keys = keysOf(shape, fields);
    const [only, second] = written.pairs;
    if (
      only &&
      !second &&
      shortKeyOf(shape) &&
      !only.bare &&
      /\s|^\p{Lu}/u.test(only.key.text) &&
      !keys.has(looseKey(only.key.text))
    ) {
      const message = `The colon after ${quoted(only.key.text)} makes it a key. Put the whole text in "double quotes", or start with "${shortKeyOf(shape)}:".`;
      return this.refuse(path, written, shape, message);
    }
    const tidy: Record<string, unknown> = {};
    const taken = new Map<string, WrittenText>();
    let mark: WrittenPair | undefined;
    for (const pair of written.pairs) {
      const key = keys.get(looseKey(pair.key.text));
      const field = key && lookUp(fields, key);
      const earlier = key && taken.get(key);
      const hides =
        'secret' in fields &&
        (field
          ? path.length > 0 && WORDING_KEYS.includes(key) && saysSecret(textIn(pair.value))
          : !pair.bare && keyMarking(pair.key.text, textIn(pair.value)) === 'secret');
      if (hides) mark = pair;
      if (!field && hides) continue;
      if (!field || pair.bare) reportUnknownKey(pair, Object.keys(fields), this.reading);
      else if (isEmpty(pair.value) && !isEmptyList(pair.value, field)) continue;
      else if (!earlier) {
        taken.set(key, pair.key);
        tidy[key] = this.tidy(field, pair.value, [...path, key]);
      } else if (!pair.merged) this.reading.report(pair.key.at, writtenTwice(pair.key, earlier));
    }
    // The marks on an entry are read when it is listed.
    if (mark && path.length > 0)
      this.hide(
        tidy,
        mark.value.at,
        keys.has(looseKey(mark.key.text))
          ? textIn(mark.value)
          : `${mark.key.text}: ${textIn(mark.value)}`,
      );
    return tidy;
  }

  /** Makes an item secret, unless the GM has said whether it is. */
  private hide(item: { secret?: unknown; name?: unknown }, at: Source, cause: string): void {
    if (item.secret !== undefined) return;
    item.secret = true;
    if (typeof item.name === 'string') item.name = unmarked(item.name);
    this.hidden.push(hiddenNotice(at, quoted(cause)));
  }

  private record(keyType: Schema, valueType: Schema, written: WrittenMap, path: Path): unknown {
    const { report, passages } = this.reading;
    const keyShape = shapeOf(keyType);
    const valueShape = shapeOf(valueType);
    const standsEmpty = valueShape.def.type === 'object' && !shortKeyOf(valueShape);
    const taken = new Map<string, WrittenText>();
    const entries: [string, unknown][] = [];
    for (const pair of written.pairs) {
      if (pair.bare && !standsEmpty) reportUnknownKey(pair, [], this.reading);
      if (isEmpty(pair.value) && !standsEmpty) continue;
      const before = passages.length;
      const key = String(this.scalar(keyShape, pair.key, path));
      const earlier = taken.get(key);
      if (keyShape.def.type === 'enum' && !choicesOf(keyShape).includes(key)) {
        report(pair.key.at, noSuchChoice('A key here', key, keyShape));
      } else if (!earlier) {
        taken.set(key, pair.key);
        const value = this.tidy(valueType, pair.value, [...path, key]);
        const item = (value ?? {}) as { secret?: unknown };
        if (path.at(-1) === 'facts' && isSecretTitle(key)) this.hide(item, pair.key.at, key);
        if (item.secret === true || path.at(-1) === 'secrets') this.withhold(before, key);
        entries.push([key, value]);
      } else if (!pair.merged) report(pair.key.at, writtenTwice(pair.key, earlier));
    }
    return Object.fromEntries(entries);
  }

  /** Reads by the option that finds the fewest faults, among those that take this sort of value. */
  private union(options: readonly Schema[], written: Written, path: Path): unknown {
    const faults = options.map((option) => {
      const problems: Problem[] = [];
      const trial = new Walk({ ...this.reading, report: reportInto(problems), passages: [] });
      const value = trial.tidy(option, written, path);
      if (trial.spots.get(spotKey(path))?.refused) return Infinity;
      return problems.length + (z.safeParse(option, value).error?.issues.length ?? 0);
    });
    const option = faults.indexOf(Math.min(...faults));
    const value = this.tidy(options[option] as Schema, written, path);
    Object.assign(this.spots.get(spotKey(path)) ?? {}, { option });
    return value;
  }

  private refuse(path: Path, written: Written, shape: Shape, message: string): undefined {
    this.spots.set(spotKey(path), { written, shape, refused: true });
    this.reading.report(written.at, message);
  }
}
