import { ownerOf } from '$lib/recording/calls';
import { nodeText } from '$lib/recording/captions';
import { isReceiver, type Definition } from '$lib/recording/events';
import { changingIn } from '$lib/recording/labels';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped, textOf } from '$lib/recording/text';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import type { FrameState, FrameText, VariableText } from '../narrator';

/** The call that is running has room for a whole chessboard. Those that wait get a line or so. */
const CHARACTERS = { current: 400, waiting: 80 };
const WHOLE_CHARACTERS = 5000;
const MAX_ARGUMENT = 32;
/** A value this short is always written out. */
const SHORT_VALUE = 8;

/** Writes a call with its parameters, and its other variables. */
export function frameWriter(
  { recording, roles }: RecordedRun,
  /** Names a main program that has no name. */
  main: string,
  /** The variable that the board shows. */
  shown: string | null | undefined,
): (
  call: RecordedCall,
  snapshot: Snapshot,
  room: keyof typeof CHARACTERS,
) => Omit<FrameText, 'note'> {
  const changing = new Map<Definition, boolean[]>();

  function isNameOnly(call: RecordedCall, name: string, value: Value, now: Snapshot): boolean {
    const { definition, caller } = call;
    const isShort = !isReference(value) && textOf(value, now).length <= SHORT_VALUE;
    if (isShort || !sameValue(value, call.argument(name))) return false;
    if (!roles.recursive.includes(definition)) return name === shown && isReference(value);
    if (!changing.has(definition)) changing.set(definition, changingIn(recording, definition));
    if (changing.get(definition)?.[definition.parameters.findIndex((one) => one.name === name)])
      return false;
    if (name === shown) return true;
    // The outermost call gives the value, once for all of those inside it.
    const outer = ownerOf(caller, definition);
    const textAt = (snapshot: Snapshot): string => textOf(value, snapshot, CHARACTERS.current);
    const isPassedOn = !!outer && sameValue(outer.variableAt(name, now.time), value);
    return (
      isPassedOn &&
      textAt(Snapshot.atStartOf(outer)) === textAt(now) &&
      !recording.objectOf(value)?.versionAt(Infinity)
    );
  }

  return (call, snapshot, room) => {
    // Once variables are no longer recorded, all that is known is what was passed.
    const known = snapshot.isDetailed ? snapshot : Snapshot.atStartOf(call);
    const variables = snapshot.isDetailed ? snapshot.variablesOf(call) : call.arguments;
    const texts = variables.map(([name, value]): VariableText => ({
      name,
      isParameter: call.argument(name) !== undefined,
      isNameOnly: isNameOnly(call, name, value, known),
      value: (name === shown && nodeText(value, known)) || textOf(value, known, CHARACTERS[room]),
      get whole() {
        return textOf(value, known, WHOLE_CHARACTERS);
      },
    }));
    const only = (parameters: boolean, most: number): string =>
      texts
        .filter(({ isParameter }) => isParameter === parameters)
        .map(({ name, value, isNameOnly }) =>
          isNameOnly ? name : `${name}=${clipped(value, most)}`,
        )
        .join(', ');
    // A wrapper that answers from its memo stands for the function.
    const { name } = roles.roleOf(call) ? call : roles.definitionOf(call);
    return {
      call: name ? `${name}(${only(true, MAX_ARGUMENT)})` : main,
      locals: only(false, Infinity),
      parts: { name, variables: texts },
    };
  };
}

/** Its arguments are as they were passed, and its locals, parameters included, as they are now. */
export function frameStates(calls: readonly RecordedCall[], snapshot: Snapshot): FrameState[] {
  const now = plainValues(snapshot);
  return calls.map((call) => {
    const then = plainValues(Snapshot.atStartOf(call));
    const args = call.arguments.filter(([name]) => !isReceiver(name));
    return {
      name: call.name || 'main',
      args: Object.fromEntries(args.map(([name, value]) => [name, then(value)])),
      locals: Object.fromEntries(
        snapshot.variablesOf(call).map(([name, value]) => [name, now(value)]),
      ),
    };
  });
}
