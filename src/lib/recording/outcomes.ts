import type { CallNotes } from '$lib/trace/run';
import { during } from './calls';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import { Recursion } from './recursion';
import type { CallRoles } from './roles';

type Outcome = CallNotes['outcome'];

/** Whether a call told of something: it printed, yielded, added to a list for good, or counted. */
function reports(call: RecordedCall, recording: Recording): boolean {
  if (during(recording.prints, call).length + during(recording.yields, call).length > 0)
    return true;
  const keeps = during(recording.changes, call).some(({ object, removed: [old], added: [now] }) => {
    const counts = object.kind === 'record' && typeof old === 'number' && now === old + 1;
    const isOlder = object.made < call.start;
    return (
      isOlder &&
      (counts ||
        (object.kind === 'list' && object.lengthAt(call.end) > object.lengthAt(call.start)))
    );
  });
  const [main] = recording.calls;
  const counts = main
    ?.variablesAt(call.start)
    .some(([name, old]) => typeof old === 'number' && main.variableAt(name, call.end) === old + 1);
  return keeps || !!counts;
}

/** How a search's leaves tell success from failure, if the recursion is a search. */
function testFor(recursion: Recursion): ((leaf: RecordedCall) => boolean) | undefined {
  const { recording, descents } = recursion;
  const families = [...new Set(descents.map(([, parent]) => parent))].map((parent) =>
    recursion.childrenOf(parent),
  );
  const leaves = descents
    .map(([child]) => child)
    .filter((call) => call.ending === 'returned' && recursion.childrenOf(call).length === 0);
  if (!families.some(({ length }) => length > 1)) return undefined;
  const splits = (test: (leaf: RecordedCall) => boolean): boolean =>
    leaves.some(test) && !leaves.every(test);

  // A search for one answer goes on after a failure, and never after a success.
  const isFound = ({ result }: RecordedCall): boolean => !!result;
  const stopsWhenFound = families.every((children) => !children.slice(0, -1).some(isFound));
  const fails = ({ result }: RecordedCall): boolean =>
    result === false ||
    result === null ||
    result === undefined ||
    (result === 0 && /^c$/.test(recording.program.language));
  const answers =
    leaves.every((leaf) => isFound(leaf) || fails(leaf)) &&
    leaves.some(({ result }) => result !== undefined);
  const isYes = ({ result }: RecordedCall): boolean => typeof result !== 'number' || result <= 1;
  if (stopsWhenFound && answers && leaves.every(isYes) && !leaves.every(isFound)) return isFound;

  // A search for all of them tries its choices in a loop.
  // A wrapper makes all its calls from one place, so the place in the function itself counts.
  const siteOf = (call: RecordedCall): string =>
    call.caller && call.caller.definition !== recursion.definition
      ? siteOf(call.caller)
      : `${call.line} ${call.from}`;
  const loops = families.some((children) => new Set(children.map(siteOf)).size < children.length);
  const counts = loops && leaves.every(({ result }) => result === 0 || result === 1);
  if (counts && splits(isFound)) return isFound;
  const reported = (leaf: RecordedCall): boolean => reports(leaf, recording);
  const isSilent = descents.every(
    ([, parent]) =>
      !during(recording.prints, parent).some(({ call }) => recursion.ownerOf(call) === parent),
  );
  return leaves.every(({ result }) => result === undefined || result === null) &&
    isSilent &&
    splits(reported)
    ? reported
    : undefined;
}

/** Marks the leaves of a backtracking search. Any other recursion has no outcomes. */
export function outcomesIn(
  recording: Recording,
  roles: CallRoles,
): (call: RecordedCall) => Outcome {
  const [definition] = roles.recursive;
  const recursion = definition && new Recursion(recording, roles, definition);
  const succeeds = recursion && testFor(recursion);
  return (call) => {
    const isKnown =
      call.definition === definition &&
      call.ending === 'returned' &&
      call.end < recording.cuts.calls;
    if (!succeeds || !isKnown || recursion.childrenOf(call).length > 0) return undefined;
    return succeeds(call) ? 'solution' : 'dead-end';
  };
}
