import { templateOf, type Form } from './form';
import type { MoveCursor } from './move-cursor';
import type { Summary } from './types';

interface Use {
  readonly pieces: Form['pieces'];
  readonly example: string;
  count: number;
}

const MAX_BYTES = 16_000_000;
/** Roughly what a form's count takes in memory. */
const bytesFor = (key: string): number => 300 + 8 * key.length;

/** Counts the moves of each form, to show how they were read. */
export class FormCounts {
  private readonly uses = new Map<string, Use>();
  private bytes = 0;
  /** Whether there was room for every form. The counts of those that found room are exact. */
  complete = true;

  add(move: MoveCursor): void {
    const { key, pieces } = move.form;
    const use = this.uses.get(key);
    if (use) use.count++;
    else if (this.bytes > MAX_BYTES) this.complete = false;
    else {
      this.uses.set(key, { pieces, example: move.example(), count: 1 });
      this.bytes += bytesFor(key);
    }
  }

  shapes(fields: ReadonlyMap<string, string>): Summary['shapes'] {
    const shapes = new Map<string, Summary['shapes'][number]>();
    for (const { pieces, example, count } of this.uses.values()) {
      const template = templateOf(pieces, fields);
      const shape = shapes.get(template) ?? { template, example, count: 0 };
      shape.count += count;
      shapes.set(template, shape);
    }
    return [...shapes.values()].sort((a, b) => b.count - a.count);
  }
}
