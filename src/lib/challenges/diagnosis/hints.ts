import { innerCalls } from '$lib/recording/calls';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { maskedSource } from '$lib/recording/tokens';
import type { Challenge } from '../challenge';
import type { Datum } from '../data';
import { nodeKindsIn, NODES } from '../harness/surroundings';
import type { WrongCall } from './wrong-call';

/** A likely cause of a failure. It is put as a question, since the run does not prove it. */
export type Hint =
  | { readonly kind: 'empty' | 'return' }
  | { readonly kind: 'unused' | 'changed'; readonly line: number }
  | { readonly kind: 'node'; readonly type: string };

const isEmpty = (value: Datum): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

export const hintForError = (
  call: RecordedCall,
  values: readonly Datum[] = [],
): Hint | undefined =>
  values.some(isEmpty) && innerCalls(call).length === 0 ? { kind: 'empty' } : undefined;

/** Books and lessons have their own names for a node's type. */
export function hintForName(message: string, challenge: Challenge): Hint | undefined {
  const [kind, other] = nodeKindsIn(challenge);
  return kind &&
    !other &&
    /^“(Node|[A-Z]\w*Node)” has not been declared|'Node' is not defined/.test(message)
    ? { kind: 'node', type: NODES[kind].type }
    : undefined;
}

/** Whether a call is a whole statement, so that nothing can use its answer. */
function standsAlone({ recording: { program }, from, to }: RecordedCall): boolean {
  if (from === undefined || to === undefined) return false;
  const code = maskedSource(program.source, program.language);
  const [before, after] = [code.slice(0, from), code.slice(to)];
  return (
    /(^|[\n;{}])[ \t]*$/.test(before) &&
    !/[-+*/%&|^<>=?,([\\]$/.test(before.trimEnd()) &&
    /^[ \t]*[;\r\n]/.test(after) &&
    !/^[-+*/%&|?:.,)\]]/.test(after.trimStart())
  );
}

/** `leftBy` gives a call's arguments as they were when it ended. */
export function hintForStep(
  { aspect, due, inner }: WrongCall,
  leftBy: (call: RecordedCall) => readonly unknown[],
): Hint | undefined {
  // Where the answer is a node or a list, a call may be made only for what it changes.
  if (aspect !== 'result' || typeof due.result === 'object' || due.arguments) return undefined;
  const unused = inner.find(({ call }) => standsAlone(call));
  if (unused) return { kind: 'unused', line: unused.call.line };
  const changed = inner
    .slice(0, -1)
    .find(({ call, values }) =>
      values.some(
        (value, index) =>
          Array.isArray(value) && JSON.stringify(value) !== JSON.stringify(leftBy(call)[index]),
      ),
    );
  return changed && { kind: 'changed', line: changed.call.line };
}
