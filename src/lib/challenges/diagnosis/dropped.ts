import { innerCalls, ownerOf } from '$lib/recording/calls';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { maskedSource } from '$lib/recording/tokens';

/** A call that was handed an answer by its inner call, and ended without one of its own. */
export interface Dropped {
  readonly kind: 'no-return';
  readonly call: RecordedCall;
  readonly inner: RecordedCall;
}

export const returnsNothing = ({ ending, result }: RecordedCall): boolean =>
  ending === 'returned' &&
  (result === undefined || JSON.stringify(result) === '{"word":"undefined"}');

/** The first such call whose missing value was used. In a test, no value is a usual way to say no. */
export function droppedIn({ calls, program }: Recording): Dropped | undefined {
  const code = maskedSource(program.source, program.language);
  const before = ({ from }: RecordedCall): string | undefined =>
    from === undefined
      ? undefined
      : code
          .slice(code.lastIndexOf('\n', from) + 1, from)
          .replace(/.*[;{}]/, '')
          .trim();
  const isStatement = (call: RecordedCall): boolean =>
    /^$|[):]$|\b(else|await)$|=>$/.test(before(call) ?? '');

  function isUsed(call: RecordedCall): boolean {
    const isHandedOn = isStatement(call) || before(call)?.endsWith('return');
    if (!isHandedOn) return !/^(if|elif|while|else if)\b/.test(before(call) ?? '');
    const outer = ownerOf(call.caller, call.definition);
    return !!outer && (returnsNothing(outer) || outer.result === null) && isUsed(outer);
  }

  let first: Dropped | undefined;
  for (const call of calls) {
    if (
      !call.definition.recursive ||
      !returnsNothing(call) ||
      call.end > (first?.call.end ?? Infinity)
    )
      continue;
    // An answer that was looked at and found wanting has not been dropped.
    const inner = innerCalls(call).find(
      (one) =>
        one.ending === 'returned' &&
        !returnsNothing(one) &&
        one.result !== null &&
        (isStatement(one) ||
          (one.result !== false &&
            !/\b(if|elif|while)\b/.test(
              code
                .split('\n')
                .slice(one.line - 1, call.lastLine)
                .join(),
            ))),
    );
    if (inner && isUsed(call)) first = { kind: 'no-return', call, inner };
  }
  return first;
}
