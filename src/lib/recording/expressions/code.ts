import { group } from 'd3';
import { isReceiver, type Definition, type ProgramLanguage } from '../events';
import type { RecordedCall } from '../recorded-call';
import type { Recording } from '../recording';
import type { CallRoles } from '../roles';
import { Snapshot } from '../snapshot';
import { textOf } from '../text';
import { isReference, sameValue, type Value } from '../values';
import { datumOf, isCompiled, lookUp, type Datum } from './data';
import type { Range } from './lexemes';
import { statementsOf, type Statement } from './statements';
import { lookupIn, nodesIn, type Syntax } from './syntax';

const MAX_ARGUMENT = 40;

/** What an expression stores, and where: a variable, a field, or a container and a key. */
export interface Store {
  readonly place: readonly [Syntax] | readonly [Syntax, Syntax];
  /** `+` for `+=`, and empty for `=`. */
  readonly operator: string;
  readonly value: Syntax;
}

export function storeIn(node: Syntax | undefined): Store | undefined {
  if (node?.kind === 'assignment')
    return {
      place: lookupIn(node.left) ?? [node.left],
      operator: node.operator,
      value: node.right,
    };
  if (node?.kind !== 'call' || !/^(put|set)$/.test(node.name)) return undefined;
  const [key, value] = node.items;
  return node.object && key && value && { place: [node.object, key], operator: '', value };
}

/** `memo`, for `memo[i][j]` and for `self.memo`. */
export function containerName(node: Syntax): string {
  const [outer] = lookupIn(node) ?? [];
  return outer
    ? containerName(outer)
    : node.kind === 'member'
      ? node.name
      : node.kind === 'name'
        ? node.text
        : '';
}

/** A recorded program's text, read far enough to follow what its calls work out. */
export class Code {
  readonly language: ProgramLanguage;
  readonly statements: readonly Statement[];
  /** Python's own caches answer a call without the recording seeing it. */
  readonly hasHiddenCache: boolean;
  private readonly byLine: ReadonlyMap<number, readonly Statement[]>;
  private readonly reals: ReadonlySet<string>;
  private readonly tables = new Map<Definition, ReadonlySet<string>>();
  private readonly firstCalls = new Map<string, RecordedCall>();
  private callsIndexed = 0;

  constructor(
    readonly recording: Recording,
    readonly roles: CallRoles,
  ) {
    const { source, language } = recording.program;
    this.language = language;
    this.statements = statementsOf(recording.program);
    this.hasHiddenCache =
      language === 'python' && /^[ \t]*@(functools\.)?(lru_)?cache\b/m.test(source);
    const lines = this.statements.flatMap((statement) =>
      Array.from({ length: statement.lastLine - statement.line + 1 }, (_, index) => ({
        statement,
        line: statement.line + index,
      })),
    );
    this.byLine = new Map(
      [...group(lines, ({ line }) => line)].map(([line, all]) => [
        line,
        all.map(({ statement }) => statement),
      ]),
    );
    const declared = isCompiled(language)
      ? source.matchAll(/\b(?:double|float)\b[\s*&>[\]]*(\w+)/gi)
      : [];
    this.reals = new Set([...declared].map(([, name = '']) => name));
  }

  textOf({ from, to }: Range): string {
    return this.recording.program.source.slice(from, to).replace(/\s*\n\s*/g, ' ');
  }

  statementsAt(line: number): readonly Statement[] {
    return this.byLine.get(line) ?? [];
  }

  recurses(name: string): boolean {
    return this.roles.recursive.some((definition) => definition.name === name);
  }

  /** Whether some of the source names a recursive function. */
  mentionsRecursion(range: Range): boolean {
    return (this.textOf(range).match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []).some((word) =>
      this.recurses(word),
    );
  }

  isWrapper(call: RecordedCall): boolean {
    return this.roles.definitionOf(call) !== call.definition;
  }

  /** A call of a recursive function, or of a wrapper that answers for one. */
  isRecursive(call: RecordedCall): boolean {
    return (
      this.roles.recursive.includes(this.roles.definitionOf(call)) &&
      this.roles.roleOf(call) !== 'passing'
    );
  }

  /** The call that the program wrote, which for a decorated function is that of its outermost wrapper. */
  siteOf(call: RecordedCall): RecordedCall {
    while (
      call.caller &&
      this.isWrapper(call.caller) &&
      this.roles.definitionOf(call.caller) === this.roles.definitionOf(call)
    )
      call = call.caller;
    return call;
  }

  /** The call that a wrapper passes on, if it does. */
  behind(call: RecordedCall): RecordedCall {
    const inner =
      this.isWrapper(call) &&
      call.calls.find((one) => this.roles.definitionOf(one) === this.roles.definitionOf(call));
    return inner ? this.behind(inner) : call;
  }

  /** The recursive calls that a call makes, itself or through others. */
  childrenOf(call: RecordedCall): RecordedCall[] {
    return call.calls.flatMap((inner) =>
      this.isRecursive(inner) ? [inner] : this.childrenOf(inner),
    );
  }

  isReal(name: string, call: RecordedCall): boolean {
    const type = call.definition.parameters.find((parameter) => parameter.name === name)?.type;
    return type ? /double|float/i.test(type) : this.reals.has(name);
  }

  resultOf(call: RecordedCall): Datum | undefined {
    if (call.ending !== 'returned') return undefined;
    const result = call.result === undefined && this.language === 'python' ? null : call.result;
    return result === undefined
      ? result
      : datumOf(result, new Snapshot(this.recording, call.end), this.reals.has(call.name));
  }

  /** A variable as a call sees it: its own, a field of its object, or one from further out. */
  variable(name: string, call: RecordedCall, time: number): Datum | undefined {
    const snapshot = new Snapshot(this.recording, time);
    const read = (value: Value | undefined): Datum | undefined =>
      value === undefined ? value : datumOf(value, snapshot, this.isReal(name, call));
    if (call.hasVariable(name) || call.argument(name) !== undefined)
      return read(call.variableAt(name, time));
    const { line, lastLine, owner } = call.definition;
    const field = isCompiled(this.language)
      ? lookUp(read(call.argument('this')), name, this.language)
      : undefined;
    if (field !== undefined) return field;
    for (let outer = call.caller; outer; outer = outer.caller) {
      const { definition } = outer;
      const encloses =
        definition !== call.definition &&
        definition.line <= line &&
        lastLine <= definition.lastLine;
      if (outer.caller && (!encloses || (isCompiled(this.language) && definition.line === line)))
        continue;
      for (const known of [`${call.name}::${name}`, `${owner}.${name}`, `::${name}`, name]) {
        const value = outer.variableAt(known, time);
        if (value !== undefined) return read(value);
      }
    }
    const macros = this.language.startsWith('c')
      ? this.recording.program.source.matchAll(/#define +(\w+) +(\d+)\s*$/gm)
      : [];
    const digits = [...macros].find(([, macro]) => macro === name)?.[2];
    return digits ? BigInt(digits) : undefined;
  }

  /** The containers in which a function stores things by key, as it does in a memo. */
  tablesOf(definition: Definition): ReadonlySet<string> {
    let names = this.tables.get(definition);
    if (names) return names;
    const stores = this.statements
      .filter(({ line }) => definition.line <= line && line <= definition.lastLine)
      .flatMap(({ expression }) => (expression ? nodesIn(expression) : []))
      .flatMap((node) => storeIn(node) ?? []);
    names = new Set(
      stores.flatMap(({ place }) => (place.length > 1 ? [containerName(place[0])] : [])),
    );
    this.tables.set(definition, names);
    return names;
  }

  /** The arguments that pose a call's problem, without its own object or its memo. */
  problemOf(call: RecordedCall): [string, Value][] {
    const { parameters } = this.roles.definitionOf(call);
    const snapshot = Snapshot.atStartOf(call);
    const unpacked = (value: Value): readonly Value[] => {
      if (typeof value === 'object' && value && 'tuple' in value) return value.tuple;
      const target = snapshot.follow(value);
      return target?.kind === 'list' ? target.cells : target?.kind === 'map' ? [] : [value];
    };
    // A wrapper takes its arguments as one tuple.
    const values =
      this.isWrapper(call) && call.definition.byName ? call.values.flatMap(unpacked) : call.values;
    const tables = this.tablesOf(this.roles.definitionOf(call));
    return values
      .map((value, index): [string, Value] => [parameters[index]?.name ?? '', value])
      .filter(([name]) => !isReceiver(name) && !tables.has(name));
  }

  /** `power(2, 5)`. An object that is handed on as it is goes by its name. */
  callText(call: RecordedCall): string {
    const snapshot = Snapshot.atStartOf(call);
    const relatives = [call.caller, ...call.calls.slice(0, 3)].filter(
      (other) => other?.definition === call.definition,
    );
    const needsNames =
      this.language === 'javascript' && call.definition.byName && !this.isWrapper(call);
    const texts = this.problemOf(call).map(([name, value]) =>
      isReference(value) && relatives.some((other) => sameValue(other?.argument(name), value))
        ? name
        : (needsNames ? `${name}=` : '') + textOf(value, snapshot, MAX_ARGUMENT),
    );
    return `${this.roles.definitionOf(call).name}(${texts.join(', ')})`;
  }

  /** The first call that was written so, if it had returned by a time. */
  firstCall(text: string, time: number): RecordedCall | undefined {
    const { calls } = this.recording;
    for (
      let call;
      !this.firstCalls.has(text) && (call = calls[this.callsIndexed]) && call.start < time;
      this.callsIndexed++
    ) {
      const own = this.isRecursive(call) && this.callText(call);
      if (own && !this.firstCalls.has(own)) this.firstCalls.set(own, call);
    }
    const first = this.firstCalls.get(text);
    return first?.ending === 'returned' && first.end < time ? first : undefined;
  }
}
