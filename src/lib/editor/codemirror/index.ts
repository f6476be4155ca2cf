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
import { runMarks, setRunMarks } from './run-marks';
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
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { font: '0.875em / 1.5 var(--mono)', fontVariantLigatures: 'none' },
  '.cm-content': { caretColor: 'var(--text)' },
  // A line that has to wrap hangs well inside its own start.
  '.cm-line': { padding: '0 1ch 0 11ch', textIndent: '-10ch' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '1.5ch' },
  '.cm-gutters': { border: '0', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-content .cm-line.blamed': {
    background: 'color-mix(in srgb, var(--wrong) 10%, transparent)',
    boxShadow: 'inset 3px 0 var(--wrong)',
  },
});

const create: CreateEditor = ({ parent, onedit, onrun }) => {
  const [grammar, marks] = [new Compartment(), new Compartment()];
  const [undo, naming] = [new Compartment(), new Compartment()];
  /** The line that was last pointed at, until the text changes. */
  let followed: number | undefined;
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
      [grammar.of([]), marks.of([]), syntaxHighlighting(colours), looks, runMarks],
      naming.of([]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const ours = transactions.some((change) => change.annotation(Transaction.remote));
        if (docChanged) followed = undefined;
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

  /** Not scrollIntoView, which would scroll the page away from the player too. */
  function follow(line: number | undefined): void {
    followed = line;
    view.requestMeasure({
      key: follow,
      read({ state: { doc }, scrollDOM: { scrollTop, clientHeight }, documentPadding }) {
        if (!followed || followed > doc.lines) return undefined;
        const { top, height } = view.lineBlockAt(doc.line(followed).from);
        const above = top + documentPadding.top - scrollTop;
        const isInView = above >= 0 && above + height <= clientHeight;
        return isInView ? undefined : scrollTop + above - (clientHeight - height) / 2;
      },
      write(top) {
        if (top !== undefined) view.scrollDOM.scrollTop = top;
      },
    });
  }

  // The editor gives up room to a verdict, and on a phone to the player.
  const resizing = new ResizeObserver(() => follow(followed));
  resizing.observe(view.scrollDOM);

  let marking = 0;
  return {
    open(text) {
      // The history is forgotten when its extension is taken out.
      view.dispatch({ effects: undo.reconfigure([]) });
      setText(text);
      view.dispatch({ effects: undo.reconfigure(history()) });
      view.scrollDOM.scrollTop = 0;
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
      if (starts.length > 0) follow(lines[0]);
    },
    showRun(marks) {
      // A dispatch lays the page out, so steps that come faster than frames share one.
      cancelAnimationFrame(marking);
      const { doc } = view.state;
      marking = requestAnimationFrame(() => {
        if (marks && view.state.doc !== doc) return;
        view.dispatch({ effects: setRunMarks.of(marks) });
        follow(marks?.current?.line);
      });
    },
    destroy() {
      resizing.disconnect();
      cancelAnimationFrame(marking);
      view.destroy();
    },
  };
};

document.currentScript?.dispatchEvent(new CustomEvent(EDITOR_READY, { detail: create }));
