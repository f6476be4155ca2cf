import type { Deed, Invocation } from './history';

function indexOfAll(part: readonly string[], whole: readonly string[], from: number): number {
  for (let start = from; start + part.length <= whole.length; start++) {
    if (part.every((item, index) => item === whole[start + index])) return start;
  }
  return -1;
}

export interface Shares {
  /** In the order of the list. */
  readonly deeds: Deed[];
  /** The bodies that calls would have with those deeds in them. */
  readonly bodies: Map<Invocation, Invocation['body']>;
}

/** Whatever is in a call's list, and did not come from one of its own calls, it put there itself. */
export function shareOut(
  call: Invocation,
  shares: Shares = { deeds: [], bodies: new Map() },
): Shares {
  const { items = [] } = call;
  const body: Invocation['body'] = [];
  let done = 0;
  function own(upTo: number): void {
    for (const text of items.slice(done, upTo)) {
      const deed: Deed = { kind: 'include', text, site: call.last, call };
      body.push(deed);
      shares.deeds.push(deed);
    }
    done = upTo;
  }

  const inner = call.body.filter((step) => step.kind === 'call' && step.items);
  for (const step of call.body) {
    if (step.kind === 'call' && step.items) {
      // An empty list matches anywhere, and a call's own item most likely lies before the last.
      const isLate = step.items.length === 0 && inner.length > 1 && step === inner.at(-1);
      const start = isLate ? items.length : indexOfAll(step.items, items, done);
      if (start >= 0) {
        own(start);
        shareOut(step, shares);
        done += step.items.length;
      }
    }
    body.push(step);
  }
  own(items.length);
  shares.bodies.set(call, body);
  return shares;
}
