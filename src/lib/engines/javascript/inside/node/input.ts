import { EventEmitter, type Listener } from './events';
import { tagged } from './library';

/** The ways in which programs read standard input: Node's, and the browser's `prompt`. */
export function inputReaders(
  input: string,
  print: (text: string) => void,
  later: (task: () => void) => void,
): Record<'stdin' | 'readFileSync' | 'createInterface' | 'prompt', object> {
  const lines = input === '' ? [] : input.replace(/\r?\n$/, '').split(/\r?\n/);

  let unread = input;
  const stdin = Object.assign(tagged('ReadStream', new EventEmitter()), {
    fd: 0,
    setEncoding: () => stdin,
    resume: () => stdin,
    pause: () => stdin,
    destroy: () => stdin.removeAllListeners(),
    read(): string | null {
      const text = unread;
      unread = '';
      return text || null;
    },
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      if (input) yield input;
    },
  });
  later(() => {
    stdin.emit('readable');
    if (input) stdin.emit('data', input);
    stdin.emit('end');
    stdin.emit('close');
  });

  class Interface extends EventEmitter {
    private asked: Listener | undefined;
    private closed = false;
    private iterated = false;

    constructor(
      private readonly hasOutput: boolean,
      private promptText = '> ',
    ) {
      super();
      later(() => this.feed());
    }

    setPrompt(text: string): void {
      this.promptText = text;
    }

    getPrompt(): string {
      return this.promptText;
    }

    prompt(): void {
      if (this.hasOutput) print(this.promptText);
    }

    /** All of the input has arrived at once, and Node does not hold back lines that have. */
    pause(): this {
      return this;
    }

    resume(): this {
      return this;
    }

    question(text: string, listener?: Listener): Promise<unknown> {
      if (this.hasOutput) print(text);
      return new Promise((resolve) => (this.asked = listener ?? resolve));
    }

    close(): void {
      if (!this.closed) {
        this.closed = true;
        this.emit('close');
      }
    }

    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      this.iterated = true;
      yield* lines.splice(0);
    }

    private feed(): void {
      const line = this.closed || this.iterated ? undefined : lines.shift();
      const { asked } = this;
      if (line === undefined && asked && !this.closed) throw new Error('There is no more input');
      if (line === undefined) return this.close();
      this.asked = undefined;
      later(() => this.feed());
      if (asked) asked(line);
      else this.emit('line', line);
    }
  }

  function readFileSync(file: unknown): string {
    if (file === 0 || /stdin$/.test(String(file))) return input;
    throw new Error(`ENOENT: no such file or directory, open '${String(file)}'`);
  }

  return {
    stdin,
    readFileSync,
    createInterface: (options: { output?: unknown; prompt?: string }, output?: unknown) =>
      tagged('Interface', new Interface(Boolean(options.output ?? output), options.prompt)),
    prompt: () => lines.shift() ?? null,
  };
}
