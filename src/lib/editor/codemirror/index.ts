import type { ProgramLanguage } from '$lib/recording/events';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, Transaction, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { EDITOR_READY, type CreateEditor } from './types';

const GRAMMARS: Record<ProgramLanguage, () => Extension> = {
  python,
  javascript,
  c: cpp,
  cpp,
  java,
};

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.processingInstruction], color: 'var(--keyword)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: 'var(--function)',
  },
  { tag: [tags.string, tags.character, tags.number, tags.bool], color: 'var(--literal)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const looks = EditorView.theme({
  '&': { height: '100%', borderRadius: 'inherit' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { font: '0.875em / 1.5 var(--mono)', fontVariantLigatures: 'none' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters': { border: '0', background: 'var(--surface)', color: 'var(--muted)' },
  '.blamed': {
    background: 'color-mix(in srgb, var(--wrong) 10%, transparent)',
    boxShadow: 'inset 3px 0 var(--wrong)',
  },
});

const create: CreateEditor = ({ parent, onedit, onrun }) => {
  const [grammar, marks] = [new Compartment(), new Compartment()];
  const [undo, naming] = [new Compartment(), new Compartment()];
  const view = new EditorView({
    parent,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run: () => (onrun(), true) }]),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      [
        EditorView.lineWrapping,
        lineNumbers(),
        undo.of(history()),
        indentOnInput(),
        bracketMatching(),
        indentUnit.of('    '),
      ],
      [grammar.of([]), marks.of([]), syntaxHighlighting(colours), looks],
      naming.of([]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const ours = transactions.some((change) => change.annotation(Transaction.remote));
        if (docChanged && !ours) onedit(state.doc.toString());
      }),
    ],
  });

  function setText(insert: string): void {
    const { doc } = view.state;
    if (insert === doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    });
  }

  return {
    open(text) {
      // The history is forgotten when its extension is taken out.
      view.dispatch({ effects: undo.reconfigure([]) });
      setText(text);
      view.dispatch({ effects: undo.reconfigure(history()) });
    },
    setText,
    setLabel(label) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
      view.dispatch({ effects: naming.reconfigure(attributes) });
    },
    setLanguage: (language) =>
      view.dispatch({ effects: grammar.reconfigure(GRAMMARS[language]()) }),
    mark(lines) {
      const { doc } = view.state;
      const starts = lines
        .filter((line) => line >= 1 && line <= doc.lines)
        .map((line) => doc.line(line).from);
      const blamed = starts.map((start) => Decoration.line({ class: 'blamed' }).range(start));
      view.dispatch({
        effects: marks.reconfigure(EditorView.decorations.of(Decoration.set(blamed, true))),
      });
      // Not scrollIntoView, which would scroll the page away from the verdict too.
      if (starts[0] !== undefined) view.scrollDOM.scrollTop = view.lineBlockAt(starts[0]).top - 80;
    },
    destroy: () => view.destroy(),
  };
};

document.currentScript?.dispatchEvent(new CustomEvent(EDITOR_READY, { detail: create }));
