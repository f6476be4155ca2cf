/* eslint-disable-next-line no-control-regex -- terminals' colour codes begin with Escape */
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;
const FULL_WIDTH = /[！-～]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const INVISIBLE = '\u200b';
const MAX_SHOWN = 120;

/** Without colour codes and full-width forms, and with every character at its old offset. */
export const plainText = (text: string): string =>
  text
    .replace(COLOUR_CODE, (code) => INVISIBLE.repeat(code.length))
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));

/** Every number becomes a 0, so that a long list has few different lines. */
export const masked = (text: string): string => text.replace(/\d+/g, '0');

/** For a regular expression that matches just this text. */
export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Fit to quote in a message. */
export function shown(text: string): string {
  const visible = text
    .slice(0, 10 * MAX_SHOWN)
    .replace(COLOUR_CODE, '')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  return visible.length > MAX_SHOWN ? `${visible.slice(0, MAX_SHOWN)}…` : visible;
}

const ZERO = '0'.charCodeAt(0);

/** The numbers in one stretch of the text at a time. Its arrays are reused, for speed. */
export class Numbers {
  readonly values: number[] = [];
  /** At each index, how many characters masking took from that many numbers. */
  private readonly lost = [0];
  private start = 0;

  constructor(private readonly text: string) {}

  load(start: number, stop: number): this {
    this.start = start;
    let [count, lost, inNumber] = [0, 0, false];
    let value = 0;
    for (let at = start; at < stop; at++) {
      const digit = this.text.charCodeAt(at) - ZERO;
      const continues = inNumber;
      inNumber = digit >= 0 && digit <= 9;
      if (!inNumber) continue;
      if (continues) lost++;
      else count++;
      value = continues ? value * 10 + digit : digit;
      this.values[count - 1] = value;
      this.lost[count] = lost;
    }
    return this;
  }

  /** The offset in the text of a place in the masked stretch. */
  offsetOf(place: { readonly end: number; readonly numbersBefore: number }): number {
    return this.start + place.end + (this.lost[place.numbersBefore] ?? 0);
  }
}
