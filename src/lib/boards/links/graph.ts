import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import type { Value } from '$lib/recording/values';
import type { Variable } from '../variables';
import { keyOf, neighboursIn, rowsOf, variablesWithFields, type Adjacency } from './adjacency';
import { argumentText } from './call-text';
import { entriesOf, isNull } from './entries';
import { LinkedNode, reach } from './node';
import { shortText } from './object-nodes';
import { nodesAmong, type Spot, type Structure } from './structure';

const VISITED = /(^|[._])(visited|vis|seen|marked|explored|discovered|used)/i;

/** The nodes of one table. */
interface Table {
  readonly nodes: Map<string, LinkedNode>;
  nodeOf(key: Value): LinkedNode;
}

/** Nodes that are keys of a table of neighbours. */
export class Graph implements Structure {
  readonly form = 'graph';
  readonly arity = 0;
  readonly isTyped = false;
  private readonly tables = new Map<string, Table>();
  /** The key's parameter, and the variables that are passed for it. */
  private readonly names: Set<string>;
  private readonly visited: Variable | undefined;

  constructor(
    private readonly recursion: Recursion,
    private readonly adjacency: Adjacency,
  ) {
    const { descents, definition } = recursion;
    this.names = new Set([
      definition.parameters[adjacency.parameter]?.name ?? '',
      ...descents.map(([child]) => argumentText(child, adjacency.parameter)),
    ]);
    const first = descents[0]?.[0];
    this.visited =
      first &&
      variablesWithFields(recursion, first).find(
        (variable) =>
          VISITED.test(variable.name) &&
          entriesOf(variable.valueIn(first) ?? null, Snapshot.atStartOf(first), 1),
      );
  }

  follows({ definition }: RecordedCall): boolean {
    return definition === this.recursion.definition;
  }

  spotsOf(call: RecordedCall): ReadonlyMap<string, Spot> {
    const [name = '', key = null] = call.arguments[this.adjacency.parameter] ?? [];
    return new Map([[name, isNull(key) ? null : this.tableOf(call).nodeOf(key)]]);
  }

  givenTo(call: RecordedCall): LinkedNode[] {
    return [...this.tableOf(call).nodes.values()];
  }

  namesIn(call: RecordedCall, time: number): Map<string, Spot> {
    if (!this.follows(call)) return new Map();
    const { nodes } = this.tableOf(call);
    return new Map(
      [...this.names].flatMap((name) => {
        const node = nodes.get(keyOf(call.variableAt(name, time) ?? null));
        return node ? [[name, node]] : [];
      }),
    );
  }

  nodesIn(): LinkedNode[] {
    return [];
  }

  /** A search does not pass through nodes that it had visited before the call. */
  partOf(call: RecordedCall): Set<LinkedNode> {
    const own = nodesAmong(this.spotsOf(call).values());
    const isVisited = this.markedAt(call, call.start);
    const turnsBack = own.some((node) => isVisited?.(node)) && !this.recursion.childrenOf(call)[0];
    return turnsBack ? new Set(own) : reach(own, call.start, isVisited);
  }

  valueOf(call: RecordedCall): Value {
    return this.adjacency.table.valueIn(call) ?? null;
  }

  visitedBy(outermost: RecordedCall, time: number): (node: LinkedNode) => boolean {
    if (time < outermost.start) return () => false;
    const marked = this.markedAt(outermost, time);
    if (marked) return marked;
    const keys = new Set<Value | undefined>();
    const { calls } = this.recursion.recording;
    for (let number = outermost.number; number <= outermost.number + outermost.inside; number++) {
      const call = calls[number];
      if (!call || call.start > time) break;
      if (this.follows(call)) keys.add(call.values[this.adjacency.parameter]);
    }
    const visited = new Set([...keys].map((key) => keyOf(key ?? null)));
    return ({ key }) => visited.has(key);
  }

  /** By the program's own set, list of keys or table of flags, if it has one. */
  private markedAt(call: RecordedCall, time: number): ((node: LinkedNode) => boolean) | undefined {
    const value = this.visited?.valueIn(call, Math.min(time, call.end));
    if (value === undefined) return undefined;
    const { recording, descents } = this.recursion;
    const object = recording.objectOf(value);
    const entries = rowsOf(value, new Snapshot(recording, time));
    // A list of flags is as long as it will ever be when the search starts.
    const lengthAtStart = object?.lengthAt(descents[0]?.[1].start ?? 0) ?? 0;
    const hasFlags = object?.kind === 'list' ? lengthAtStart > 1 : object && object.kind !== 'set';
    const keys = entries.flatMap(([key, held]) =>
      !hasFlags ? [held] : held === true || (typeof held === 'number' && held > 0) ? [key] : [],
    );
    const marked = new Set(keys.map(keyOf));
    return ({ key }) => marked.has(key);
  }

  private tableOf(call: RecordedCall): Table {
    // C++ may copy the table for each call, so the outermost call's stands for them all.
    const outermost = this.recursion.roots.findLast(({ start }) => start <= call.start) ?? call;
    const value = this.valueOf(outermost);
    const object = call.recording.objectOf(value);
    const identity = `${keyOf(value)} ${object?.versionAt(outermost.start)}`;
    let table = this.tables.get(identity);
    if (!table) this.tables.set(identity, (table = this.read(outermost)));
    return table;
  }

  private read(outermost: RecordedCall): Table {
    const { recording } = this.recursion;
    const { format, parameter } = this.adjacency;
    const value = this.valueOf(outermost);
    const start = Snapshot.atStartOf(outermost);
    const entries = rowsOf(value, start);
    const rows = new Map(entries.map(([key, row]) => [keyOf(key), row]));
    const nodes = new Map<string, LinkedNode>();

    function nodeOf(label: Value): LinkedNode {
      const key = keyOf(label);
      const row = rows.get(key) ?? null;
      const object = recording.objectOf(row);
      const made = Math.max(recording.objectOf(value)?.made ?? 0, object?.made ?? 0);
      const node =
        nodes.get(key) ??
        new LinkedNode(key, made, (time, sources) => {
          if (object) sources.push(object);
          const neighbours = neighboursIn(row, format, new Snapshot(recording, time)) ?? [];
          const links = neighbours.map((to, rank) => ({
            name: keyOf(to),
            rank,
            to: nodeOf(to),
            value: to,
            isListed: true,
          }));
          return { label, text: shortText(label, start), links };
        });
      nodes.set(key, node);
      return node;
    }

    nodeOf(outermost.values[parameter] ?? null);
    const neighbours = entries.map(([, row]) => neighboursIn(row, format, start) ?? []);
    // An array may be far larger than its graph, so rows that no edge touches are left out at its end.
    const touched = new Set(neighbours.flat().map(keyOf));
    const lastUsed = entries.findLastIndex(
      ([key], index) => touched.has(keyOf(key)) || neighbours[index]?.length,
    );
    const isRoomy = recording.objectOf(value)?.kind === 'list' && entries.length - lastUsed > 3;
    for (const [key] of isRoomy ? entries.slice(0, lastUsed + 1) : entries) nodeOf(key);
    for (const key of neighbours.flat()) nodeOf(key);
    return { nodes, nodeOf };
  }
}
