import type { BoardChoice } from '$lib/player/board/data-board';
import { Code } from '$lib/recording/expressions/code';
import { workOf } from '$lib/recording/expressions/work';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';

const RULE = 6;
const SAMPLE = 24;

/** For a function that returns an expression of its own calls. The rule asks for scalars going in. */
export function unfoldingChoices(recursion: Recursion): BoardChoice[] {
  const { recording, roles, calls, descents } = recursion;
  const parents = [...new Set(descents.map(([, parent]) => parent))];
  const stride = Math.ceil(parents.length / SAMPLE);
  const sample =
    parents.length > 0 ? parents.filter((_, index) => index % stride === 0) : calls.slice(0, 1);
  const givesNothing = ({ ending, result }: RecordedCall): boolean =>
    ending === 'returned' && (result ?? null) === null;
  if (sample.every(givesNothing)) return [];

  const code = new Code(recording, roles);
  const followed = sample.filter((call) => workOf(code, call));
  if (followed.length === 0) return [];
  const hasScalars = (call: RecordedCall): boolean =>
    code
      .problemOf(call)
      .every(
        ([, value]) => (Snapshot.atStartOf(call).follow(value, 1)?.kind ?? 'string') === 'string',
      );
  // A call's own object is part of its problem if it is another for each call, as a tree's node is.
  const keepsObject = descents.every(([child, parent]) =>
    ['self', 'this'].every(
      (name) => String(child.argument(name)) === String(parent.argument(name)),
    ),
  );
  // Past the first budget there are no lines to follow, and no board either.
  const known = sample.filter(
    (call) =>
      followed.includes(call) ||
      call.end < recording.cuts.calls ||
      recording.cuts.calls === Infinity,
  );
  const suits = followed.length === known.length && keepsObject && sample.every(hasScalars);
  return [
    {
      kind: 'unfolding',
      name: null,
      rule: suits ? RULE : undefined,
      load: async () => new (await import('./board')).UnfoldingBoard(recursion, code),
    },
  ];
}
