type Listener = (...values: unknown[]) => void;

/** Puts a task after the program's own lines, as Node's event loop would. */
export type Later = (task: () => void) => void;

class Emitter {
  private readonly listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let heard = false;
    return this.on(event, (...values) => heard || ((heard = true), listener(...values)));
  }

  emit(event: string, ...values: unknown[]): void {
    for (const [name, listener] of [...this.listeners]) if (name === event) listener(...values);
  }
}

/** The ways in which programs read standard input: Node's, and the browser's `prompt`. */
export function inputModules(
  input: string,
  print: (text: string) => void,
  later: Later,
): Record<'stdin' | 'fs' | 'readline' | 'prompt', object> {
  const lines = input === '' ? [] : input.replace(/\r?\n$/, '').split(/\r?\n/);

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: () => stdin,
    resume: () => stdin,
    pause: () => stdin,
  });
  later(() => {
    if (input) stdin.emit('data', input);
    stdin.emit('end');
  });

  class Interface extends Emitter {
    private asked: Listener | undefined;
    private closed = false;
    private iterated = false;

    constructor(private readonly hasOutput: boolean) {
      super();
      later(() => this.feed());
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
    fs: { readFileSync },
    readline: {
      createInterface: (options: { output?: unknown }, output?: unknown) =>
        new Interface(Boolean(options.output ?? output)),
    },
    prompt: () => lines.shift() ?? null,
  };
}
