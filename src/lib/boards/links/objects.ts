import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import { argumentText } from './call-text';
import { argumentOf, hopsIn, parametersIn, walkerOf, type Walker } from './descents';
import { entriesOf, isNull, pointee } from './entries';
import { reach, type Link, type LinkedNode } from './node';
import { ObjectNodes } from './object-nodes';
import { containerOf, schemaOf, type Schema } from './schema';
import { isStub, nodesAmong, type Spot, type Structure } from './structure';

const MAX_HOLDER_FIELDS = 20;

/** Nodes that are the program's own objects, lists or tuples, and are passed from call to call. */
export class Objects implements Structure {
  readonly form: Structure['form'];
  readonly arity: number;
  readonly isTyped: boolean;
  readonly schema: Schema;
  private readonly nodes: ObjectNodes;
  /** For each function that goes through it, the parameters that do. */
  private readonly parameters = new Map<Definition, number[]>();
  private readonly spots = new Map<RecordedCall, Map<string, Spot>>();

  constructor(
    private readonly recursion: Recursion,
    main: Walker,
  ) {
    const { recording, roles } = recursion;
    const hops = hopsIn(main);
    const [first] = main.definitions;
    const code = recording.program.source
      .split('\n')
      .slice(first?.line, first?.lastLine)
      .join('\n');
    const variable = first?.parameters[hops[0]?.parameter ?? 0]?.name ?? '';
    for (const definition of main.definitions) this.parameters.set(definition, parametersIn(hops));

    const known = schemaOf(hops, code, variable);
    const isAlike = (value: Value, snapshot: Snapshot): boolean =>
      known.kind === 'records'
        ? known.isNode(value, snapshot)
        : hops.some((hop) => containerOf(hop.from, hop.snapshot) === containerOf(value, snapshot));
    for (const other of roles.recursive) {
      if (this.parameters.has(other)) continue;
      const walker = walkerOf(recording, other);
      const own = hopsIn(walker).filter(({ from, snapshot }) => isAlike(from, snapshot));
      if (own.length === 0) continue;
      for (const definition of walker.definitions)
        this.parameters.set(definition, parametersIn(own));
      // A function that climbs by `parent` must not make that a link to a child.
      if (known.kind === 'records')
        hops.push(...own.filter(({ key }) => !known.backFields.includes(String(key))));
    }

    const schema = (this.schema = schemaOf(hops, code, variable));
    this.nodes = new ObjectNodes(recording, schema);
    this.isTyped = schema.kind === 'records';
    this.arity = 'fields' in schema ? schema.fields.length : 'arity' in schema ? schema.arity : 0;
    this.form = this.arity === 1 && !('lists' in schema && schema.lists.length) ? 'chain' : 'tree';
  }

  follows({ definition }: RecordedCall): boolean {
    return this.parameters.has(definition);
  }

  spotsOf(call: RecordedCall): ReadonlyMap<string, Spot> {
    let spots = this.spots.get(call);
    if (!spots) {
      const { definition } = call;
      spots = new Map(
        (this.parameters.get(definition) ?? []).map((index) => [
          definition.parameters[index]?.name ?? '',
          this.locate(call, index),
        ]),
      );
      this.spots.set(call, spots);
    }
    return spots;
  }

  givenTo(call: RecordedCall, time: number): LinkedNode[] {
    const snapshot = new Snapshot(call.recording, time);
    const spots = this.spotsOf(call);
    return nodesAmong(
      call.arguments.map(([name, value]) =>
        spots.has(name) || this.isTyped
          ? (this.nodes.find(value, snapshot) ?? spots.get(name))
          : undefined,
      ),
    );
  }

  namesIn(call: RecordedCall, time: number): Map<string, Spot> {
    const snapshot = new Snapshot(call.recording, time);
    const spots = this.spotsOf(call);
    const names = new Map<string, Spot>();
    for (const [name, value] of call.variablesAt(time)) {
      const [node, given] = [this.nodes.find(value, snapshot), spots.get(name)];
      const isAsGiven = sameValue(value, call.argument(name));
      const hasGone =
        nodesAmong([given]).length > 0 && this.isTyped && isNull(pointee(value, snapshot));
      if (node) names.set(name, node);
      else if (given !== undefined && isAsGiven && !hasGone) names.set(name, given);
    }
    return names;
  }

  nodesIn(value: Value = null, time: number): LinkedNode[] {
    const snapshot = new Snapshot(this.recursion.recording, time);
    const node = this.nodes.find(value, snapshot);
    if (node) return [node];
    const fields = this.isTyped ? entriesOf(value, snapshot, MAX_HOLDER_FIELDS) : undefined;
    return nodesAmong(fields?.map(([, held]) => this.nodes.find(held, snapshot)) ?? []);
  }

  partOf(call: RecordedCall, time: number, result?: Value): Set<LinkedNode> {
    const spots = this.spotsOf(call);
    if (!this.isTyped) return reach(nodesAmong(spots.values()), time);
    // Other parameters, such as a node that is looked for, are not what the call was handed to solve.
    const own = [...this.namesIn(call, time)].flatMap(([name, spot]) =>
      spots.has(name) || (call.caller && call.argument(name) === undefined) ? [spot] : [],
    );
    return reach([...nodesAmong(own), ...this.nodesIn(result, time)], time);
  }

  valueOf(call: RecordedCall): Value {
    return call.values[this.parameters.get(call.definition)?.[0] ?? 0] ?? null;
  }

  private parentOf(call: RecordedCall): RecordedCall | undefined {
    let parent = call.caller;
    while (parent && !this.follows(parent)) parent = parent.caller;
    return parent;
  }

  private locate(call: RecordedCall, parameter: number): Spot {
    const snapshot = Snapshot.atStartOf(call);
    if (!snapshot.isDetailed) return null;
    const value = argumentOf(call, parameter);
    const isEmpty = this.nodes.isEmpty(value, snapshot);
    const parent = this.parentOf(call);
    if (!isEmpty && (isReference(value) || !parent)) {
      // Reading the parent gives a node of a trie its letter.
      if (parent) this.nodes.find(argumentOf(parent, parameter), snapshot)?.at(call.start);
      return this.nodes.nodeOf(value, `call ${call.number}`);
    }
    return parent ? this.locateUnder(parent, call, parameter) : null;
  }

  /** One null or number is like another, so the text of the call, or its turn, has to say which. */
  private locateUnder(parent: RecordedCall, call: RecordedCall, parameter: number): Spot {
    const value = argumentOf(call, parameter);
    const isEmpty = this.nodes.isEmpty(value, Snapshot.atStartOf(call));
    const text = argumentText(call, parameter);
    const words: string[] = /\?[^.]|\bif\b/.test(text) ? [] : (text.match(/[\p{L}\d_$]+/gu) ?? []);
    const given = this.spotsOf(parent);
    const source = words.find((word) => given.has(word));
    const start =
      given.get(source ?? call.definition.parameters[parameter]?.name ?? '') ??
      (given.size === 1 ? [...given.values()][0] : undefined);
    if (!start) return null;
    if (isStub(start)) return isEmpty ? start : null;

    const fits = (link: Link): boolean => (isEmpty ? !link.to : sameValue(link.value, value));
    const spotOf = (from: LinkedNode, link: Link): Spot => link.to ?? { from, rank: link.rank };
    const bare = (name: string): string => name.toLowerCase().replace(/^(get)?_*/, '');
    // The link may have been changed since it was read, as in `next = node.next; node.next = last`.
    for (const time of [call.start, parent.start]) {
      let [from, named]: [LinkedNode, Link?] = [start];
      for (const word of words) {
        const node: LinkedNode | null = named ? named.to : start;
        const link: Link | undefined = node
          ?.at(time)
          .links.find(({ name }) => bare(name) === bare(word));
        if (node && link && (!link.isListed || /^\d/.test(word))) [from, named] = [node, link];
      }
      if (named && fits(named)) return spotOf(from, named);

      const links = start.at(time).links.filter(fits);
      const turns = this.callsFor(parent, call).filter((other) =>
        isEmpty
          ? this.nodes.isEmpty(argumentOf(other, parameter), Snapshot.atStartOf(other))
          : sameValue(argumentOf(other, parameter), value),
      );
      const turn =
        links.length === 1 ? 0 : links.length === turns.length ? turns.indexOf(call) : -1;
      const link = links[turn];
      if (link && !named) return spotOf(start, link);
    }
    return null;
  }

  /** The calls like this one that a parent makes, itself or through helpers. */
  private callsFor(parent: RecordedCall, like: RecordedCall): RecordedCall[] {
    return parent.calls.flatMap((inner) => {
      if (inner.name === like.name) return [inner];
      return this.follows(inner) ? [] : this.callsFor(inner, like);
    });
  }
}
