/** Standard input, with a place that all its readers share. */
export class Input {
  /** Something has been asked for, past the end. */
  hasRunOut = false;
  private at = 0;

  constructor(private readonly text: string) {}

  get isOver(): boolean {
    return this.at >= this.text.length;
  }

  /** What a pattern matches just here, without reading it. */
  peek(pattern: RegExp): string | undefined {
    const sticky = new RegExp(pattern.source, `y${pattern.ignoreCase ? 'i' : ''}`);
    sticky.lastIndex = this.at;
    return sticky.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    this.hasRunOut ||= text === undefined && this.isOver;
    this.at += text?.length ?? 0;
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

  line(): string | undefined {
    return this.isOver ? undefined : this.take(/[^\n]*\n?/)?.replace(/\n$/, '');
  }
}

export const WHOLE = /[-+]?\d+/;
export const REAL = /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;
export const WORD = /[^ \t\r\n]+/;
