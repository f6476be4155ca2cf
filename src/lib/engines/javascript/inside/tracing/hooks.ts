import type { Wanted } from '$lib/engines/protocol';
import type { Definition, Ending } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import type { Bridge } from '../bridge';
import { Batches } from './batches';
import { callingMethodsOf, spreadOverStacks } from './deep-calls';
import { isObject, ownValue, type Realm } from './inspector';
import { restoreSources, watchLibrary, watchProxies } from './library';
import { Objects } from './objects';
import { holderOf, variablesOf, type Call, type Scope } from './scope';

const STORE =
  /(?<![=!<>])=(?![=>])|(<<|>>)=|\bdelete\b|(\+\+|--)\s*[a-z_$]|[a-z_$\]]\w*\s*(\+\+|--)/i;

/** What the instrumented program calls. */
export class Hooks {
  /** The number of the calling expression that is being worked out, or 0. */
  site = 0;
  /** Stands in for every call once calls are no longer wanted. */
  readonly untraced = { site: 0 };
  /** Variables that were never declared, which are shown with the main program's. */
  globals: Scope | undefined;
  /** The last `throw` statement, since only an `Error` knows its own line. */
  thrown: { readonly line: number; readonly value: unknown } | undefined;
  onwanted: (detailed: boolean, traced: boolean) => void = () => undefined;

  private wanted: Wanted = 'everything';
  /** A generator stays here while it is suspended, so what it yields is its own step. */
  private readonly stack: Call[] = [];
  private readonly batches: Batches;
  private readonly objects: Objects;
  private readonly unwatchLibrary: () => void;
  private readonly parameters: readonly (readonly string[])[];
  private readonly classes = new WeakSet<object>();
  /** Found before the program can give the library's names other meanings. */
  private readonly callingMethods: ReturnType<typeof callingMethodsOf>;

  constructor(
    private readonly bridge: Bridge,
    private readonly realm: Realm,
    private readonly definitions: readonly Definition[],
  ) {
    this.parameters = definitions.map(({ parameters }) => parameters.map(({ name }) => name));
    this.batches = new Batches(bridge.sites, (json) => this.want(bridge.observeAll(json)));
    this.objects = new Objects(realm, this.batches);
    this.unwatchLibrary = watchLibrary(realm, this.objects, (object, key) =>
      this.stored(object, key),
    );
    this.callingMethods = callingMethodsOf(realm);
    watchProxies(realm, this.objects);
    restoreSources(realm, bridge.source);
  }

  /** An accessor is not called by the expression that is being worked out. */
  enter(definition: number, values: unknown[], isAccessor: boolean): Call {
    const { stack, site } = this;
    this.batches.call(
      definition,
      this.currentLine(),
      this.objects.listJson(values),
      isAccessor ? 0 : site,
    );
    const level = stack.length;
    const line = (this.definitions[definition] as Definition).line;
    const names = this.parameters[definition] as readonly string[];
    const call = { level, site, line, names, values: values as readonly unknown[] } as Call;
    stack[level] = call.call = call.scope = call;
    if (level === 0) call.outer = this.globals = { call };
    this.site = 0;
    if (level > LIMITS.depth) this.batches.flush();
    return call;
  }

  /** It has run off its last line. */
  ends(call: Call, line: number): void {
    if (call.scope !== call) this.closeInside(call);
    call.returnLine = line;
    call.result = undefined;
  }

  /** The main program stays open for its callbacks, until `finish`. */
  leave(call: Call): void {
    if (call.level > 0 && this.stack[call.level] === call) this.closeFrom(call.level);
  }

  finish(): void {
    this.closeFrom(0);
  }

  line(scope: Scope, line: number): void {
    const { call } = scope;
    const { stack } = this;
    if (call.scope !== scope) this.closeInside(scope);
    call.line = line;
    if (stack[stack.length - 1] === call) this.batches.line(line);
    else if (stack[call.level] === call) this.batches.tell(['line', line, call.level]);
  }

  open(outer: Scope): Scope {
    const { call } = outer;
    if (call.scope !== outer) this.closeInside(outer);
    return (call.scope = { call, outer });
  }

  set(scope: Scope, name: string, value: unknown): void {
    const { call } = scope;
    variablesOf(scope).set(name, value);
    // A closure may store to a variable that is shadowed, or whose block has ended.
    if (call.scope === scope || holderOf(name, call) === scope)
      this.tellVariable(call, name, scope);
  }

  stored(given: unknown, key: unknown): void {
    if (!isObject(given)) return;
    const object = this.objects.inspector.unwrapped(given);
    if (object === this.realm) this.storedGlobal(object, key, '');
    else if (typeof object !== 'function') this.objects.stored(object, key);
    else if (this.classes.has(object)) this.storedGlobal(object, key, this.prefixOf(object));
  }

  /** A field's key is not known if it is computed. */
  storedField(object: object, key?: string): void {
    if (typeof object === 'function') this.classes.add(object);
    if (key === undefined) this.objects.changed(object);
    else this.stored(object, key);
  }

  storedPrivate(object: object, key: string, value: unknown): void {
    if (typeof object !== 'function') this.objects.storedPrivate(object, key, value);
    else this.set(this.globals as Scope, this.prefixOf(object) + key, value);
  }

  /** No details are better than stale ones. */
  loseTrack(): void {
    this.batches.tell(['cut', 'calls']);
    this.flush();
  }

  /** Code that is made as the program runs is not instrumented. */
  evaluates<T>(code: T): T {
    if (this.wanted === 'everything' && typeof code === 'string' && STORE.test(code))
      this.loseTrack();
    return code;
  }

  yields<T>(call: Call, line: number, value: T): T {
    if (this.wanted === 'everything' && this.stack.at(-1) === call) {
      this.batches.pair(',["yield",', line, this.objects.json(value));
    }
    return value;
  }

  throws<T>(line: number, value: T): T {
    this.thrown = { line, value };
    return value;
  }

  named(method: object, name: string): object {
    return Object.defineProperty(method, 'name', { value: name });
  }

  print(text: string): void {
    this.batches.pair(',["print",', this.currentLine(), this.batches.quoted(text));
  }

  printError(text: string): void {
    this.batches.tell(['stderr', text]);
  }

  currentLine(): number {
    return this.bridge.sites[this.site]?.[0] ?? this.stack.at(-1)?.line ?? 1;
  }

  flush(): void {
    this.batches.flush();
  }

  /** The program has passed the depth that it was allowed so far. Returns the next. */
  deeper(depth: number): number {
    const { onNewStack } = this.bridge;
    const stop = (): never => this.end({ kind: 'limit', limit: 'depth' });
    if (depth > LIMITS.depth) stop();
    if (onNewStack)
      spreadOverStacks([...this.callingMethods, [this.realm.console, 'log']], onNewStack, stop);
    return LIMITS.depth;
  }

  end(ending: Ending): never {
    this.flush();
    this.bridge.end(JSON.stringify(ending));
    for (;;);
  }

  private want(wanted: Wanted): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.objects.numbers.isStopped = true;
    this.unwatchLibrary();
    this.onwanted(false, wanted === 'calls');
  }

  private prefixOf(owner: object): string {
    return `${this.objects.inspector.nameOf(owner)}.`;
  }

  private storedGlobal(holder: object, key: unknown, prefix: string): void {
    const globals = this.globals as Scope;
    if (typeof key !== 'string' || !globals) return;
    const name = prefix + key;
    if (Object.hasOwn(holder, key)) return this.set(globals, name, ownValue(holder, key));
    variablesOf(globals).delete(name);
    this.tellVariable(globals.call, name, holderOf(name, globals.call));
  }

  private tellVariable(call: Call, name: string, holder: Scope | undefined): void {
    const { stack, batches, objects } = this;
    const { level } = call;
    if (stack[level] !== call) return;
    const key = batches.quoted(name);
    const isTop = level === stack.length - 1;
    if (!holder) return batches.single(',["unset",', isTop ? key : `${key},${level}`);
    const value = objects.json(holder.variables?.get(name));
    batches.pair(',["set",', key, isTop ? value : `${value},${level}`);
  }

  /** Ends the blocks inside a scope. What their variables shadowed comes back. */
  private closeInside(scope: Scope): void {
    const { call } = scope;
    while (call.scope !== scope && call.scope !== call) {
      const { variables, outer } = call.scope;
      call.scope = outer as Scope;
      variables?.forEach((_, name) => this.tellVariable(call, name, holderOf(name, call)));
    }
  }

  /** Any calls above the one that has ended are generators that it never finished. */
  private closeFrom(level: number): void {
    const { stack } = this;
    while (stack.length > level) {
      const { threw, line, returnLine = line, result } = stack.pop() as Call;
      if (threw) this.batches.single(',["throw",', line);
      else if (result === undefined) this.batches.single(',["return",', returnLine);
      else this.batches.pair(',["return",', returnLine, this.objects.json(result));
    }
  }
}
