import { MAX_DISKS } from '$lib/hanoi/tower';
import type { Tape } from '$lib/engines/tape';
import { lens, nameOfList } from './lens';
import type { Activation, Routine } from './machine';
import type { Binding } from './scope';
import { CONSTRUCTOR } from './syntax';
import { isNumber, type Type } from './types';
import { codesOfBytes, type Cells, type Pointer, type Tagged, type Value } from './values';

const MAX_HELD_TEXT = 10_000;

function taggedOf({ type, index, cells, isReference }: Binding, frame: Cells): Tagged {
  const held = (cells ?? frame)[index];
  const value = isReference && held ? (held as Pointer).cells[(held as Pointer).index] : held;
  return { type, value: value as Value };
}

/** Tells the tape what the machine does. */
export class Recorder {
  /** Shown with the first call's own variables. */
  globals: readonly Binding[] = [];
  /** A line that is printed in pieces is held until it is whole, or something else happens. */
  private held = '';
  private readonly decoder = new TextDecoder();
  private changes = 0;
  private readonly changesOnEntry: number[] = [];

  constructor(
    private readonly tape: Tape<Tagged>,
    private readonly stack: readonly Activation[],
    private readonly isJava: boolean,
  ) {}

  /** Characters in Java, and bytes of UTF-8 otherwise. */
  print(text: string): void {
    this.held += text;
    if (text.includes('\n') || this.held.length > MAX_HELD_TEXT) this.release();
  }

  flush(): void {
    this.release();
    this.tape.flush();
  }

  enter({ declaration, owner, parameters }: Routine, frame: Cells): void {
    this.at();
    const name = declaration.name === CONSTRUCTOR ? (owner?.name ?? '') : declaration.name;
    // There is no command line, so main's parameters never have anything to show.
    const shown = parameters.filter(({ name }) => name && declaration.name !== 'main');
    this.tape.enter(
      name,
      declaration.line,
      shown.map((parameter) => parameter.name),
      shown.map((parameter) => taggedOf(parameter, frame)),
    );
    this.changesOnEntry.push(this.changes);
  }

  leave(routine: Routine, frame: Cells, value: Value | undefined): void {
    if (this.changesOnEntry.pop() === this.changes) this.asHomeMadeStack(routine, frame, value);
    this.at();
    const type = routine.result;
    const item =
      type.kind === 'library' && type.parameters.length === 1 ? type.parameters[0] : undefined;
    const listed = item && Array.isArray(value) && this.tape.admitsItems(value.length);
    const text = (tagged: Tagged): string => this.tape.text(tagged);
    const result = value === undefined || type.kind === 'void' ? null : text({ type, value });
    this.tape.leave([
      'return',
      result,
      listed ? value.map((each) => text({ type: item, value: each })) : null,
    ]);
  }

  unwind(): void {
    this.changesOnEntry.pop();
    this.at();
    this.tape.leave(['throw']);
  }

  /** An item has gone on or come off a container. */
  change(kind: 'pop' | 'push', list: object, type: Type, value: Value): void {
    // A long list of numbers is neither a peg nor a list of moves.
    if (isNumber(type) && Array.isArray(list) && list.length > MAX_DISKS) return;
    this.changed(kind, list, this.tape.text({ type, value }));
  }

  changed(kind: 'pop' | 'push' | 'append', list: object, text: string): void {
    this.changes++;
    this.at();
    const variables = (): (readonly [string, Tagged])[] =>
      this.stack
        .slice(0, 4)
        .flatMap((call, level) =>
          this.visible(call, level).map(
            (binding) => [binding.name, taggedOf(binding, call.frame)] as const,
          ),
        );
    this.tape.change(kind, list, text, () => nameOfList(list, variables()));
  }

  /** Says where the current call is. */
  at(): void {
    this.release();
    this.locate();
  }

  private visible({ site }: Activation, level: number): readonly Binding[] {
    return level === 0 ? [...site.variables, ...this.globals] : site.variables;
  }

  private locate(): void {
    const call = this.stack.at(-1);
    if (!call) return;
    const variables = this.visible(call, this.stack.length - 1);
    this.tape.at(
      call.site.line,
      variables.map(({ name }) => name),
      variables.map((binding) => taggedOf(binding, call.frame)),
    );
  }

  private release(): void {
    if (this.held === '') return;
    const isPlain = this.isJava || !/[\x80-\xff]/.test(this.held);
    const text = isPlain
      ? this.held
      : this.decoder.decode(codesOfBytes(this.held), { stream: true });
    this.held = '';
    this.locate();
    this.tape.print(text);
  }

  /** C has no stacks, so programs write their own. Those functions are known by their names. */
  private asHomeMadeStack(
    { declaration, parameters, result }: Routine,
    frame: Cells,
    value: Value | undefined,
  ): void {
    const kind = /^(pop|push)/i.exec(declaration.name)?.[0].toLowerCase();
    if (!kind) return;
    const given = parameters.map((parameter) => taggedOf(parameter, frame));
    const stack = given.map(lens.identity).find(Boolean);
    const item =
      kind === 'pop' ? { type: result, value } : given.findLast(({ type }) => isNumber(type));
    if (stack && item && isNumber(item.type) && item.value !== undefined) {
      this.changed(kind === 'pop' ? 'pop' : 'push', stack, lens.text(item as Tagged));
    }
  }
}
