import type { Observation } from '$lib/engines/protocol';

/** The first observations go out one by one, so that they are not lost if the program then hangs. */
const EAGER = 200;
const BATCH_CHARACTERS = 40_000;

/** Calling the recorder is slow, so observations wait here as JSON. */
export class Batches {
  private waiting: string[] = [];
  private room = 0;
  private sent = 0;

  constructor(private readonly send: (json: string) => void) {}

  readonly tell = (observation: Observation): void => this.tellJson(JSON.stringify(observation));

  /** For the commonest observations, since QuickJS's `JSON.stringify` is slow. */
  tellJson(json: string): void {
    this.waiting.push(json);
    if ((this.room -= json.length) < 0) this.flush();
  }

  flush(): void {
    const json = `[${this.waiting.join()}]`;
    this.waiting = [];
    this.room = ++this.sent < EAGER ? 0 : BATCH_CHARACTERS;
    this.send(json);
  }
}
