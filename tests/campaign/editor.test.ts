import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Document, parse, visit } from 'yaml';
import { editYaml } from '../../src/lib/campaign/editor/index.ts';

const set = (path, value, after?) => ({ op: 'set', path, value, after });
const remove = (...path) => ({ op: 'remove', path });
const append = (path, value) => ({ op: 'append', path, value });
const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

// prettier-ignore
const EXAMPLES = [
  ['a:   1  # one\n', [set(['A'], 2)], 'a:   2  # one\n'],
  ['a:\u00a01\nb: x\u00a0y\n', [set(['a'], 2)], 'a:\u00a02\nb: x\u00a0y\n'],
  ['a: x # one\nb: 2\n', [set(['a'], 'p\nq')], 'a: |- # one\n  p\n  q\nb: 2\n'],
  ['a: x\n  # deep\n', [set(['a'], 'p\nq')], 'a: "p\\nq"\n  # deep\n'],
  ['color: #aa3322\n', [set(['color'], '#000000')], 'color: "#000000"\n'],
  ['# Only a comment\n', [append(['veto'], 'x')], '# Only a comment\nveto: [x]\n'],
  ['a: 1\n', [set(['b', 'c'], ['x', 'y'])], 'a: 1\nb:\n  c: [x, y]\n'],
  ['l:\n- a: 1\n\n- a: 2\nz: 1\n', [append(['l'], { a: 3, b: 4 })], 'l:\n- a: 1\n\n- a: 2\n\n- a: 3\n  b: 4\nz: 1\n'],
  ['- {a: 1}\n', [append([], { a: 2 })], '- {a: 1}\n- {a: 2}\n'],
  ['- a\n\n- b\n\n- c\n', [remove(1)], '- a\n\n- c\n'],
  ['l:\n  # why\n  - a # so\nz: 1\n', [remove('l', 0)], 'l: [] # why # so\nz: 1\n'],
  ['- a: 1\n  b: 2\n', [remove(0, 'a')], '- b: 2\n'],
  ['l: [a, b, c]\n', [remove('l', 0), remove('l', 1), append(['l'], 'x, y')], 'l: [b, "x, y"]\n'],
  ['l: [[Old Ford]] # link\n', [append(['l'], 'b')], 'l: ["[[Old Ford]]", b] # link\n'],
  ['l:\n  a: 1 # one\n', [append(['l'], { a: 2 })], 'l: # one\n  - a: 1\n  - a: 2\n'],
  ['l:\n  - 007 # spy\n', [{ op: 'wrap', at: { line: 2, column: 5 }, key: 'name' }, { ...set(['id'], 'x'), at: { line: 2, column: 5 } }], 'l:\n  - name: "007" # spy\n    id: x\n'],
  ['m:\n  a: 1 # one\n  b: 2\n', [set(['m'], { a: 1, c: 3 })], 'm:\n  a: 1 # one\n  c: 3\n'],
  ['a: &x 1\nb: *x\n', [set(['a'], 2)], 'a: &x 2\nb: *x\n'],
  ['a: &x [p]\nb: *x\n', [append(['b'], 'q')], 'a: &x [p]\nb: [p, q]\n'],
  ['a: &x [p]\nb: *x\n', [remove('a')], 'b: [p]\n'],
  ['- &x {a: [p], b: 1}\n- <<: *x\n', [append([1, 'a'], 'q'), remove(1, 'b')], '- &x {a: [p], b: 1}\n- <<: *x\n  a: [p, q]\n  b:\n'],
  ['a: 1\n---\n- a: 2\n---\na: 3\n', [set([1, 'a'], 5), remove(2), append([], { a: 4 })], 'a: 1\n---\n- a: 5\n- a: 4\n'],
  ['a: 1\n---\na: 2\n', [remove(0), append([], { a: 3 })], 'a: 2\n---\na: 3\n'],
];

test.each(EXAMPLES)('edits %j', (before, edits, after) => {
  expect(editYaml('a.yaml', before, edits)).toBe(after);
  expect(editYaml('a.yaml', windows(before), edits)).toBe(windows(after));
});

test('a note keeps its body or its keys', () => {
  const note = '---\na: 1 # one\n---\nText.\n\n---\nb: 2\n';
  expect(editYaml('a.md', note, [set(['b'], 3)])).toBe(note.replace('one\n', 'one\nb: 3\n'));
  expect(editYaml('a.md', note, [{ op: 'body', text: 'New.' }])).toBe(
    '---\na: 1 # one\n---\n\nNew.\n',
  );
  expect(editYaml('a.md', 'Text.', [remove('a')])).toBe('Text.');
});

test('what cannot be done is refused by name', () => {
  expect(() => editYaml('a.yaml', 'a: [', [set(['a'], 1)])).toThrow(/^a\.yaml:1/);
  expect(() => editYaml('a.yaml', 'a: x', [set(['a', 'b'], 1)])).toThrow(/"a > b" could not/);
  expect(() => editYaml('a.yaml', 'a: [x]', [set(['a', 3], 1)])).toThrow(/no item 4/);
});

const words = fc.constantFrom(
  'x',
  'two words',
  'a: b',
  '# no',
  'p\nq',
  ' p\n\n',
  '007',
  'true',
  '[[L]]',
  'é, è',
  '',
  '- y',
  '---',
  `it's "so"`,
);
const key = fc.constantFrom('a', 'b', 'c', 'd e', '1');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(words, fc.nat(9), fc.boolean()),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

function pathsIn(data, path = []) {
  if (typeof data !== 'object') return [path];
  const steps = Array.isArray(data) ? [...data.keys()] : Object.keys(data);
  return [path, ...steps.flatMap((step) => pathsIn(data[step], [...path, step]))];
}

test('any edits of any layout read back as intended, and leave the rest alone', () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat(3), key, value), { minLength: 1, maxLength: 4 });
  const styles = fc.array(fc.nat(5), { minLength: 7, maxLength: 7 });
  const property = fc.property(value, picks, styles, (start, chosen, style) => {
    const document = new Document({ data: start });
    let count = 0;
    visit(document, (role, node, path) => {
      if (role === 'key' || path.length < 3 || 'key' in node) return;
      const pick = style[count++ % style.length];
      if (pick === 0) node.flow = true;
      if (pick === 1) node.comment = ' after';
      if (pick === 2) node.spaceBefore = true;
      if (pick === 3) node.anchor = `n${count}`;
    });
    const typed = document.toString({
      indent: 2 + (style[0] % 3),
      indentSeq: style[1] < 3,
      lineWidth: 30,
    });
    const form = style[2] < 2 ? windows : (text) => text;
    const [top, bottom] = ['# Mine\nfirst:    1 # odd\n', '\n# Last\nlast:   [ 1,2 ]\n'];
    // YAML's own writer makes some layouts that its reader refuses.
    fc.pre(
      JSON.stringify(tryParse(typed)) === JSON.stringify({ data: start }) &&
        !/\[\[|\|\d?\+/.test(typed.replaceAll('"[[L]]"', '')),
    );
    const model = structuredClone({ data: start });
    const edits = chosen.map(([where, kind, name, given]) => {
      const paths = pathsIn(model.data, ['data']);
      const path = paths[where % paths.length];
      const [parent, step] = [
        path.slice(0, -1).reduce((data, one) => data[one], model),
        path.at(-1),
      ];
      const [old, fresh] = [parent[step], structuredClone(given)];
      if (kind === 0 && path.length > 1) {
        if (Array.isArray(parent)) parent.splice(step, 1);
        else Reflect.deleteProperty(parent, step);
        return remove(...path);
      }
      if (kind === 1) {
        parent[step] = [...(Array.isArray(old) ? old : [old]), fresh];
        return append(path, given);
      }
      if (kind === 2 && typeof old === 'object' && !Array.isArray(old)) {
        old[name] = fresh;
        return set([...path, name], given, where % 2 ? 'b' : undefined);
      }
      parent[step] = fresh;
      return set(path, given);
    });
    // The loader reads a list of one list as a [[link]], so the editor refuses to write one.
    fc.pre(!/(?<!")\[\[[^[\]]+\]\]/.test(JSON.stringify(model).replaceAll('[[L]]', 'L')));
    const edited = editYaml('a.yaml', form(top + typed + bottom), edits);
    expect(parse(edited).data).toEqual(model.data);
    expect(edited.startsWith(form(top))).toBe(true);
    expect(edited.replaceAll('\r', '').endsWith(bottom)).toBe(true);
    expect(form(edited.replace(/[\r\uFEFF]/g, ''))).toBe(edited);
  });
  fc.assert(property, { seed: 12, numRuns: 600 });
});

function tryParse(text) {
  try {
    return parse(text);
  } catch {
    return null;
  }
}
