import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { greatest, mode, rollup, sum } from 'd3';
import type { Peg } from '../tower';
import { argumentKey } from './arguments';
import { firstCallsIn, lineIn } from './calls';
import { innerCalls, ownerOf } from '$lib/recording/calls';
import type { ProgramMove } from './program-move';
import { SAMPLE, type Signature } from './signature';

const USUAL_PEGS = ['123', '012', 'ABC', 'abc'].map((keys) => [...keys]);

/** The six ways to match three things with three others. */
export const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) =>
  [...order].map(Number),
);

/** One outermost call of a solver, with the three pegs that it was given. */
export class Job {
  /** Sorted where they are numbers or letters. A third peg that is never seen is ''. */
  readonly keys: readonly string[];
  /** The parameters that its first and last inner calls keep in place, as the plan does. */
  readonly roles: readonly [source: string, target: string] | undefined;

  constructor(
    readonly recording: Recording,
    readonly signature: Signature,
    readonly first: RecordedCall,
  ) {
    const keysIn = (call: RecordedCall): string[] =>
      signature.pegParameters.map((name) => argumentKey(call, name));
    const given = [...new Set(keysIn(first))];
    const others = firstCallsIn(first, SAMPLE)
      .flatMap(keysIn)
      .filter((key) => !given.includes(key));
    const usual = USUAL_PEGS.find((keys) => given.every((key) => keys.includes(key)));
    const third = others[0] ?? usual?.find((key) => !given.includes(key)) ?? '';
    const keys = [...given, third].slice(0, 3);
    this.keys = keys.every((key) => /^(.|#?\d+)$/u.test(key))
      ? keys.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      : keys;

    const inner = innerCalls(first);
    const [source, target] = [inner[0], inner.at(-1)].map((call) =>
      signature.pegParameters.filter(
        (name) => call && argumentKey(call, name) === argumentKey(first, name),
      ),
    );
    const isClear = source?.length === 1 && target?.length === 1 && source[0] !== target[0];
    this.roles = isClear ? [source[0] as string, target[0] as string] : undefined;
  }

  /** The solver's call that a helper works for. */
  ownerOf(call: RecordedCall): RecordedCall {
    return ownerOf(call, this.signature.definition) ?? this.first;
  }

  /** -1 if the parameter holds no peg. */
  pegIn(call: RecordedCall, parameter: string): Peg {
    return this.keys.indexOf(argumentKey(call, parameter));
  }

  /** A call's pegs, in the order of its parameters. A spare that it works out comes last. */
  pegsOf(call: RecordedCall): Peg[] {
    const pegs = this.signature.pegParameters.map((name) => this.pegIn(call, name));
    return pegs.length < 3 ? [...pegs, 3 - sum(pegs)] : pegs;
  }

  /** Whether each of some calls has the peg beside it in one and the same parameter. */
  isOneParameter(pairs: readonly (readonly [RecordedCall, Peg])[]): boolean {
    const rows = pairs.map(([call, peg]) => this.pegsOf(call).map((own) => own === peg));
    return [0, 1, 2].some((place) => rows.every((row) => row[place]));
  }

  /**
   * For moves between pegs with other names: which peg each of those is. It is the order under
   * which most lines always move between the same two parameters, be they the right two or not.
   */
  orderFor(moves: readonly ProgramMove[]): readonly Peg[] {
    const owned = moves
      .slice(0, SAMPLE)
      .map((move) => ({ move, owner: this.ownerOf(move.made.call) }));
    const lines = rollup(
      owned,
      (all) => all,
      ({ move, owner }) => lineIn(owner, move.made),
    );
    const followed = (order: readonly Peg[]): number =>
      sum(lines.values(), (all) =>
        sum(['from', 'to'] as const, (end) =>
          Number(
            this.isOneParameter(all.map(({ move, owner }) => [owner, order[move[end]] ?? -1])),
          ),
        ),
      );
    return greatest(ORDERS, followed) ?? [];
  }
}

/** The commonest of some numbers, and of those the highest. */
export const commonest = (numbers: readonly number[]): number | undefined =>
  mode(numbers.toSorted((a, b) => b - a));
