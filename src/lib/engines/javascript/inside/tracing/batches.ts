import type { Observation } from '$lib/engines/protocol';
import type { Site } from '$lib/engines/javascript/instrument/calls';

/** A value's JSON, or a whole number, which is its own. */
export type Json = string | number;

/** The first observations go out one by one, so that they are not lost if the program then hangs. */
const EAGER = 200;
const BATCH = 2000;
/** Long text counts as several observations. */
const CHARACTERS_AN_OBSERVATION = 50;
const MAX_CACHED_TEXTS = 1000;

/**
 * Calling the recorder is slow, so observations wait here. So is making strings in QuickJS, so the
 * commonest are put together from pieces of JSON that are made only once.
 */
export class Batches {
  private pieces: Json[] = [];
  private room = 0;
  private sent = 0;
  private readonly lines: string[] = [];
  private readonly ranges: readonly string[];
  private readonly texts = new Map<string, string>();

  constructor(
    sites: readonly (Site | null)[],
    private readonly send: (json: string) => void,
  ) {
    this.ranges = sites.map((site) => (site ? `],${site[1]},${site[2]}]` : ']]'));
  }

  readonly tell = (observation: Observation): void => {
    const json = JSON.stringify(observation);
    this.pieces.push(',', json);
    if ((this.room -= 1 + json.length / CHARACTERS_AN_OBSERVATION) < 0) this.flush();
  };

  line(line: number): void {
    this.pieces.push((this.lines[line] ??= `,["line",${line}]`));
    if (--this.room < 0) this.flush();
  }

  call(definition: number, line: number, values: Json, site: number): void {
    this.pieces.push(',["call",', definition, ',', line, ',[', values, this.ranges[site] as string);
    if (--this.room < 0) this.flush();
  }

  /** An observation with one part after its name. */
  single(start: `,["${'return' | 'throw' | 'unset'}",`, only: Json): void {
    this.pieces.push(start, only, ']');
    if (--this.room < 0) this.flush();
  }

  pair(start: `,["${'return' | 'set' | 'print' | 'yield'}",`, first: Json, second: Json): void {
    this.pieces.push(start, first, ',', second, ']');
    if (--this.room < 0) this.flush();
  }

  splice(object: number, index: number, count: number, added: Json): void {
    this.pieces.push(',["splice",', object, ',', index, ',', count, ',[', added, ']]');
    if (--this.room < 0) this.flush();
  }

  quoted(text: string): string {
    const known = this.texts.get(text);
    if (known) return known;
    const json = JSON.stringify(text);
    if (text.length > CHARACTERS_AN_OBSERVATION)
      this.room -= text.length / CHARACTERS_AN_OBSERVATION;
    else if (this.texts.size < MAX_CACHED_TEXTS) this.texts.set(text, json);
    return json;
  }

  flush(): void {
    const json = `[${this.pieces.join('').slice(1)}]`;
    this.pieces = [];
    this.room = ++this.sent < EAGER ? 0 : BATCH;
    this.send(json);
  }
}
