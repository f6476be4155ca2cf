import { unsupported } from '../core/errors';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Standard input, with a place that all its readers share. */
export class Input {
  /** Something has been asked for, past the end. */
  hasRunOut = false;
  /** A read has come up against the end, as C++'s `eof` tells. */
  hasMetEnd = false;
  isClosed = false;
  at = 0;

  constructor(public text: string) {}

  private checkOpen(): void {
    if (this.isClosed) unsupported('reading input that has been closed');
  }

  get isOver(): boolean {
    this.checkOpen();
    return this.at >= this.text.length;
  }

  /** What a pattern matches just here, without reading it. */
  peek(pattern: RegExp): string | undefined {
    this.checkOpen();
    const sticky = new RegExp(pattern.source, `y${pattern.ignoreCase ? 'i' : ''}`);
    sticky.lastIndex = Math.min(this.at, this.text.length);
    return sticky.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    this.hasRunOut ||= text === undefined && this.isOver;
    this.at += text?.length ?? 0;
    // A run of characters is known to be over only when the one after it has been asked for.
    this.hasMetEnd = this.isOver && (text === undefined || /[*+}]\)?\??$/.test(pattern.source));
    return text;
  }

  /** The next character's code, or -1 at the end. */
  code(): number {
    return this.take(/[^]/)?.charCodeAt(0) ?? -1;
  }

  /** After any spaces. */
  next(pattern: RegExp): string | undefined {
    this.take(/[ \t\r\n]*/);
    return this.take(pattern);
  }

  line(end = '\n'): string | undefined {
    const stop = this.text.indexOf(end, this.at);
    const text = this.isOver ? undefined : this.text.slice(this.at, stop < 0 ? undefined : stop);
    [this.at, this.hasMetEnd] = stop < 0 ? [this.text.length, true] : [stop + 1, false];
    return text;
  }

  /** A number as `strtod` reads it. */
  real(): string | undefined {
    const other = this.peek(/\s*[-+]?(0x[\da-f.]|inf|nan)/i);
    return other ? unsupported(`reading “${other.trim()}” as a real number`) : this.next(REAL);
  }

  /** A whole number as `strtol` reads it. With a base of 0, its own form says which. */
  whole(base = 10): bigint | undefined {
    this.next(/(?:)/);
    const radix = base || (this.peek(/[-+]?0x[\da-f]/i) ? 16 : this.peek(/[-+]?0/) ? 8 : 10);
    const digits = DIGITS.slice(0, radix);
    const text = this.take(
      new RegExp(`[-+]?${radix === 16 ? `(0x(?=[${digits}]))?` : ''}[${digits}]+`, 'i'),
    )?.toLowerCase();
    const size =
      text &&
      [...text.replace(radix === 16 ? /^[-+]?(0x)?/ : /^[-+]/, '')].reduce(
        (sum, digit) => sum * BigInt(radix) + BigInt(DIGITS.indexOf(digit)),
        0n,
      );
    return typeof size !== 'bigint' ? undefined : text?.startsWith('-') ? -size : size;
  }
}

export const WHOLE = /[-+]?\d+/;
export const REAL = /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;
export const WORD = /[^ \t\r\n]+/;

/** The nearest that fits a number of bits. */
export function clamped(value: bigint, bits: number, signed = true): bigint {
  const top = 2n ** BigInt(bits - Number(signed));
  return value >= top || (!signed && value <= -top) ? top - 1n : value < -top ? -top : value;
}
