import type { Peg, Task } from './tower';

/** A solver is an ordinary recursive function that yields each step instead of taking it. */
export type SolverBody = Iterable<MoveRequest | CallRequest>;

export type SolverFunction<T extends Task = never> = (task: T) => SolverBody;

export interface MoveRequest {
  readonly kind: 'move';
  readonly part: string;
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

export interface CallRequest {
  readonly kind: 'call';
  readonly part: string;
  readonly routine: SolverFunction;
  readonly task: Task;
  readonly body: () => SolverBody;
}

export function move(part: string, disk: number, from: Peg, to: Peg): MoveRequest {
  return { kind: 'move', part, disk, from, to };
}

export function call<T extends Task>(
  part: string,
  routine: SolverFunction<T>,
  task: T,
): CallRequest {
  return { kind: 'call', part, routine, task, body: () => routine(task) };
}
