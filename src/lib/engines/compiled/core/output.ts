import type { Observation } from '$lib/engines/protocol';
import { codesOfBytes } from './values';

const MAX_HELD_TEXT = 10_000;

/** What the program prints: characters in Java, and bytes of UTF-8 otherwise. */
export class Output {
  /** A line that is printed in pieces is held until it is whole, or something else happens. */
  private held = '';
  private heldLine = 0;
  private readonly decoders = { print: new TextDecoder(), stderr: new TextDecoder() };

  constructor(
    private readonly tell: (observation: Observation) => void,
    private readonly isJava: boolean,
  ) {}

  print(text: string, line: number): void {
    this.held += text;
    if (text) this.heldLine = line;
    if (text.includes('\n') || this.held.length > MAX_HELD_TEXT) this.release();
  }

  printError(text: string): void {
    this.tell(['stderr', this.decoded(text, 'stderr')]);
  }

  release(): void {
    if (this.held === '') return;
    const text = this.decoded(this.held, 'print');
    this.held = '';
    this.tell(['print', this.heldLine, text]);
  }

  private decoded(text: string, stream: keyof Output['decoders']): string {
    return this.isJava || !/[\x80-\xff]/.test(text)
      ? text
      : this.decoders[stream].decode(codesOfBytes(text), { stream: true });
  }
}
