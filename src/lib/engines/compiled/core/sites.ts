import { orDirect, preceded, type Code } from './code';
import type { Scope, TypedExpression } from './scope';
import type { Cells, Value } from './values';

/** Notes that the call has come to a line. */
export function at(line: number, scope: Scope): (frame: Cells) => void {
  if (line === 0) return () => undefined;
  const [{ machine }, site] = [scope.symbols, scope.site(line)];
  const { tracer } = machine;
  return (frame) => {
    machine.line = line;
    if (tracer.isDetailed) tracer.line(site, frame);
  };
}

export function valueAt(
  { line, get }: Pick<TypedExpression, 'line' | 'get'>,
  scope: Scope,
): Code<Value> {
  const note = at(line, scope);
  return orDirect(preceded(note, get), (frame) => (note(frame), get(frame)));
}
