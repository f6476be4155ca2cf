import { RangeSet, StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, GutterMarker } from '@codemirror/view';
import type { RunMarks } from './types';

export const setRunMarks = StateEffect.define<RunMarks | undefined>();

const field = StateField.define<RunMarks | undefined>({
  create: () => undefined,
  update(marks, { docChanged, effects }) {
    const given = effects.find((effect) => effect.is(setRunMarks));
    return given ? given.value : docChanged ? undefined : marks;
  },
});

/** A tab takes four columns at most, and a Chinese character two. */
const columnsOf = (text: string): number =>
  text.replaceAll('\t', '    ').replace(/[\u2e80-\uffff]/g, '  ').length;

const has = (doc: Text, line: number): boolean => line >= 1 && line <= doc.lines;

/** Notes are drawn by the style sheet, so that they are never selected or copied with the program. */
const lines = EditorView.decorations.compute([field], (state) => {
  const { current, values = [] } = state.field(field) ?? {};
  const ranges: Range<Decoration>[] = [];
  function add(line: number, attributes: Record<string, string>): void {
    if (has(state.doc, line))
      ranges.push(Decoration.line({ attributes }).range(state.doc.line(line).from));
  }
  if (current) {
    add(current.line, {
      'aria-current': 'step',
      ...(current.note && { 'data-note': current.note }),
    });
  }
  for (const { line, text, changed } of values) {
    if (!has(state.doc, line) || (line === current?.line && current.note)) continue;
    add(line, {
      'data-values': text,
      class: changed ? 'changed' : '',
      style: `--room: calc(100% - ${columnsOf(state.doc.line(line).text) + 4}ch)`,
    });
  }
  return Decoration.set(ranges, true);
});

const currentNumber = new (class extends GutterMarker {
  override elementClass = 'current';
})();

const numbers = gutterLineClass.compute([field], (state) => {
  const line = state.field(field)?.current?.line ?? 0;
  return RangeSet.of(has(state.doc, line) ? currentNumber.range(state.doc.line(line).from) : []);
});

const looks = EditorView.theme({
  '.cm-line[aria-current]': { display: 'flow-root', background: 'var(--soft)' },
  '.cm-gutterElement.current': {
    background: 'var(--soft)',
    boxShadow: 'inset 3px 0 var(--accent)',
    color: 'var(--accent)',
  },
  '[data-note]::after, [data-values]::after': {
    overflow: 'hidden',
    textIndent: '0',
    textOverflow: 'ellipsis',
    whiteSpace: 'pre',
  },
  // The note goes under a line that leaves it no room. Values are cut, since the stack has them too.
  '[data-note]::after': {
    content: 'attr(data-note)',
    float: 'right',
    maxWidth: '100%',
    marginLeft: '1ch',
    color: 'var(--accent)',
    fontWeight: '700',
  },
  '[data-values]': { position: 'relative' },
  '[data-values]::after': {
    content: 'attr(data-values)',
    position: 'absolute',
    top: '0',
    right: '1ch',
    // With room for less than a name and a digit, there is none.
    maxWidth: 'min(var(--room), (var(--room) - 4ch) * 100)',
    color: 'var(--muted)',
    fontStyle: 'italic',
  },
  '.changed::after': { color: 'var(--literal)', fontWeight: '700' },
});

export const runMarks = [field, lines, numbers, looks];
