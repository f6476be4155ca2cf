const ZERO = '0'.charCodeAt(0);
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** The numbers in one stretch of a text at a time. For speed, it makes no strings or arrays. */
export class Numbers {
  readonly values: number[] = [];
  /** The same for any two stretches that differ only in their numbers. */
  hash = 0;
  /** At each index, how many characters masking took from that many numbers. */
  private readonly lost = [0];
  private text = '';
  private start = 0;
  private stop = 0;

  load(text: string, start: number, stop: number): void {
    let count = 0;
    let lost = 0;
    let hash = 0;
    for (let at = start; at < stop; at++) {
      let code = text.charCodeAt(at);
      if (isDigit(code)) {
        let value = code - ZERO;
        for (; at + 1 < stop && isDigit((code = text.charCodeAt(at + 1))); at++, lost++) {
          value = value * 10 + (code - ZERO);
        }
        this.values[count++] = value;
        this.lost[count] = lost;
        code = ZERO;
      }
      hash = Math.imul(hash ^ code, 0x1000193);
    }
    this.text = text;
    this.start = start;
    this.stop = stop;
    this.hash = hash >> 1;
  }

  /** Whether `masked` would make this of the stretch. */
  masksTo(mask: string): boolean {
    const { text, stop } = this;
    let at = this.start;
    for (let place = 0; place < mask.length; place++) {
      if (at === stop) return false;
      const code = text.charCodeAt(at++);
      if (mask.charCodeAt(place) !== (isDigit(code) ? ZERO : code)) return false;
      if (isDigit(code)) while (at < stop && isDigit(text.charCodeAt(at))) at++;
    }
    return at === stop;
  }

  /** The offset in the text of a place in the masked stretch. */
  offsetOf(place: number, numbersBefore: number): number {
    return this.start + place + (this.lost[numbersBefore] ?? 0);
  }
}
