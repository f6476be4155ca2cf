import { isReceiver } from '$lib/recording/events';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import type { FrameState, FrameText, VariableText } from '../narrator';

/** The call that is running has room for a whole chessboard. Those that wait get a line or so. */
const CHARACTERS = { current: 400, waiting: 80 };
const WHOLE_CHARACTERS = 5000;

/** A call with its parameters, and its other variables. `main` names a main program with no name. */
export function frameText(
  call: RecordedCall,
  snapshot: Snapshot,
  main: string,
  room: keyof typeof CHARACTERS,
): Omit<FrameText, 'note'> {
  // Once variables are no longer recorded, all that is known is what was passed.
  const known = snapshot.isDetailed ? snapshot : Snapshot.atStartOf(call);
  const variables = snapshot.isDetailed ? snapshot.variablesOf(call) : call.arguments;
  const texts = variables.map(([name, value]): VariableText => ({
    name,
    isParameter: call.argument(name) !== undefined,
    value: textOf(value, known, CHARACTERS[room]),
    get whole() {
      return textOf(value, known, WHOLE_CHARACTERS);
    },
  }));
  const only = (parameters: boolean): string =>
    texts
      .filter(({ isParameter }) => isParameter === parameters)
      .map(({ name, value }) => `${name}=${value}`)
      .join(', ');
  return {
    call: call.name ? `${call.name}(${only(true)})` : main,
    locals: only(false),
    parts: { name: call.name, variables: texts },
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
