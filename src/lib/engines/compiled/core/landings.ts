import { unsupported } from './errors';

interface Landing {
  readonly id: number;
  /** What `setjmp` gives. */
  value: number;
  /** Its statement has just begun, and has not got to its `setjmp`. */
  isFresh: boolean;
}

/** The places that a run can still jump to. */
export class Landings {
  private readonly open: Landing[] = [];
  private count = 0;

  add(): Landing {
    const landing = { id: ++this.count, value: 0, isFresh: true };
    return (this.open.push(landing), landing);
  }

  drop(): void {
    this.open.pop();
  }

  set(): Landing {
    const landing = this.open.at(-1);
    if (!landing?.isFresh) return unsupported('setjmp, in this place');
    return Object.assign(landing, { isFresh: false });
  }

  /** Gives what has to be thrown to get there. */
  aim(id: number, value: number): Landing {
    const landing =
      this.open.find((each) => each.id === id) ??
      unsupported('a longjmp into a block that has ended');
    return Object.assign(landing, { value: value || 1 });
  }
}
