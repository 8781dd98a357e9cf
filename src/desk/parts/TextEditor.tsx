import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorSelection, EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { overview } from '../state.ts';

interface Props {
  /** One line of Markdown, any number of them, or a whole file. */
  readonly kind: 'line' | 'prose' | 'file';
  readonly value: string;
  readonly onChange: (text: string) => void;
  /** For the element that is typed in: its id, label and description. */
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The line to start on. */
  readonly line?: number;
}

function linksFor(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\[\[[^[\]|\n]*/);
  if (!typed) return null;
  const { entries } = overview.value;
  const isClosed = context.state.sliceDoc(context.pos, context.pos + 2) === ']]';
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  const options = entries.map(({ name, ref, kind, secret, born }) => ({
    label: name,
    detail: secret ? `${kind}, secret` : kind,
    apply: (counts.get(name) === 1 && !born ? name : `${ref}|${name}`) + (isClosed ? '' : ']]'),
  }));
  return { from: typed.from + 2, options, validFor: /^[^[\]|\n]*$/ };
}

function wrap(view: EditorView, before: string, after = before): boolean {
  view.dispatch(
    view.state.changeByRange(({ from, to }) => ({
      changes: [
        { from, insert: before },
        { from: to, insert: after },
      ],
      range: EditorSelection.range(from + before.length, to + before.length),
    })),
  );
  view.focus();
  return true;
}

const marks = new MatchDecorator({
  regexp: /\[\[[^[\]]+\]\]|%%.*?(%%|$)/g,
  decoration: ([text]) => Decoration.mark({ class: text.startsWith('%') ? 'secret' : 'link' }),
});

const MARKDOWN: Extension = [
  markdownLanguage,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading, tags.strong], fontWeight: '700' },
      { tag: tags.emphasis, fontStyle: 'italic' },
    ]),
  ),
  ViewPlugin.define(
    (view) => ({
      marked: marks.createDeco(view),
      update(update: ViewUpdate) {
        this.marked = marks.updateDeco(update, this.marked);
      },
    }),
    { decorations: ({ marked }) => marked },
  ),
  autocompletion({ override: [linksFor], icons: false }),
  keymap.of([
    { key: 'Mod-b', run: (view) => wrap(view, '**') },
    { key: 'Mod-i', run: (view) => wrap(view, '*') },
  ]),
  EditorView.contentAttributes.of({ spellcheck: 'true' }),
];

const submit = (view: EditorView): boolean => (view.dom.closest('form')?.requestSubmit(), true);

const KINDS: Record<Props['kind'], Extension> = {
  line: [MARKDOWN, keymap.of([{ key: 'Enter', run: submit }])],
  prose: MARKDOWN,
  file: [lineNumbers(), highlightActiveLine()],
};

export function TextEditor({ kind, value, onChange, attributes, line }: Props): VNode {
  const [parent, view, changed] = [
    useRef<HTMLDivElement>(null),
    useRef<EditorView>(null),
    useRef(onChange),
  ];
  const [described] = useState(() => new Compartment());
  changed.current = onChange;
  const given = Object.entries({ tabindex: '0', ...attributes }).filter(
    ([, one]) => one !== undefined,
  );

  useLayoutEffect(() => {
    const extensions = [
      KINDS[kind],
      history(),
      keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      described.of([]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((one) => one.isUserEvent('given')))
          changed.current(state.doc.toString());
      }),
    ];
    const state = EditorState.create({ doc: value, extensions });
    const editor = (view.current = new EditorView({ state, parent: parent.current as Element }));
    if (line) {
      const { from } = state.doc.line(Math.min(line, state.doc.lines));
      editor.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      editor.focus();
    }
    return () => editor.destroy();
  }, [kind]);

  useLayoutEffect(() => {
    const attached = EditorView.contentAttributes.of(
      Object.fromEntries(given) as Record<string, string>,
    );
    view.current?.dispatch({ effects: described.reconfigure(attached) });
  }, [JSON.stringify(given)]);

  useLayoutEffect(() => {
    const { current: editor } = view;
    const [now, wanted] = [editor?.state.doc.toString() ?? '', value.replaceAll('\r\n', '\n')];
    // A save trims the text, which must not move the cursor.
    if (now === wanted || (kind !== 'file' && now.trim() === wanted)) return;
    editor?.dispatch({ changes: { from: 0, to: now.length, insert: wanted }, userEvent: 'given' });
  }, [value]);

  return (
    <div class={`desk-editor ${kind}`}>
      <div ref={parent} />
      {kind === 'prose' && (
        <p class="tools">
          <span>Type [[ to link to an entry.</span>
          <button
            type="button"
            class="desk-link"
            onClick={() => view.current && wrap(view.current, '%%')}
          >
            Make the selected words secret
          </button>
        </p>
      )}
    </div>
  );
}
