// Plain implementations that share no code with src. Pegs are 0, 1, 2 (and 3).

const third = (a, b) => 3 - a - b;

/** Fewest moves on four pegs, and the smallest k that gets there, by trying every k. */
export function frameStewart(n) {
  const table = [{ moves: 0n }, { moves: 1n }];
  for (let size = 2; size <= n; size++) {
    for (let k = 1; k < size; k++) {
      const moves = 2n * table[k].moves + 2n ** BigInt(size - k) - 1n;
      if (!table[size] || moves < table[size].moves) table[size] = { moves, k };
    }
  }
  return table[n];
}

function solvers(call, move) {
  const classic = (n, from, to) =>
    call('hanoi', n, from, to, () => {
      if (n > 1) classic(n - 1, from, third(from, to));
      move(n, from, to);
      if (n > 1) classic(n - 1, third(from, to), to);
    });

  const zeroBase = (n, from, to) =>
    call('hanoi', n, from, to, () => {
      if (n === 0) return;
      zeroBase(n - 1, from, third(from, to));
      move(n, from, to);
      zeroBase(n - 1, third(from, to), to);
    });

  const shuttle = (n, from, to) =>
    call('hanoi', n, from, to, () => {
      if (n === 1) return move(1, from, to);
      shuttle(n - 1, from, third(from, to));
      move(n, from, to);
      shuttle(n - 1, third(from, to), from);
      shuttle(n - 1, from, to);
    });

  // One rule for both restricted puzzles: go straight if that is allowed, else by the third peg.
  const restricted = (allowed, nameOf) =>
    function solve(n, from, to) {
      const via = third(from, to);
      const smaller = (a, b) => n > 1 && solve(n - 1, a, b);
      call(nameOf(from, to), n, from, to, () => {
        if (allowed(from, to)) {
          smaller(from, via);
          move(n, from, to);
          smaller(via, to);
        } else {
          smaller(from, to);
          move(n, from, via);
          smaller(to, from);
          move(n, via, to);
          smaller(from, to);
        }
      });
    };

  const threeOfFour = (n, from, via, to, parked) =>
    call('hanoi3', n, from, to, () => {
      if (n > 1) threeOfFour(n - 1, from, to, via, parked);
      move(n + parked, from, to);
      if (n > 1) threeOfFour(n - 1, via, from, to, parked);
    });

  const fourPegs = (n, from, to) =>
    call('hanoi4', n, from, to, () => {
      if (n === 1) return move(1, from, to);
      const { k } = frameStewart(n);
      const [park, via] = [0, 1, 2, 3].filter((peg) => peg !== from && peg !== to);
      fourPegs(k, from, park);
      threeOfFour(n - k, from, via, to, k);
      fourPegs(k, park, to);
    });

  const iterative = (n, from, to) =>
    call('hanoi', n, from, to, () => {
      const pegs = startPegs(n, from, 3);
      const ring = n % 2 ? [from, to, third(from, to)] : [from, third(from, to), to];
      const top = (peg) => pegs[peg].at(-1) ?? Infinity;
      for (let k = 1; pegs[to].length < n; k++) {
        const [small, next, other] = [0, 1, 2].map((i) => ring[((k >> 1) + i) % 3]);
        const [a, b] = k % 2 ? [small, next] : [next, other].sort((x, y) => top(x) - top(y));
        move(top(a), a, b);
        pegs[b].push(pegs[a].pop());
      }
    });

  return {
    classic,
    'zero-base': zeroBase,
    shuttle,
    iterative,
    adjacent: restricted(RULES.adjacent, () => 'hanoi'),
    cyclic: restricted(RULES.cyclic, (from, to) => (RULES.cyclic(from, to) ? 'near' : 'far')),
    'four-pegs': fourPegs,
  };
}

export const RULES = {
  adjacent: (from, to) => Math.abs(from - to) === 1,
  cyclic: (from, to) => to === (from + 1) % 3,
};

export const SOLVER_NAMES = Object.keys(solvers());

export const pegCountOf = (solver) => (solver === 'four-pegs' ? 4 : 3);

export function pairsOf(solver) {
  const pegs = [...Array(pegCountOf(solver)).keys()];
  return pegs
    .flatMap((from) => pegs.map((to) => [from, to]))
    .filter(([from, to]) => (solver === 'adjacent' ? Math.abs(from - to) === 2 : from !== to));
}

export const startPegs = (n, from, count) =>
  Array.from({ length: count }, (_, peg) =>
    peg === from ? Array.from({ length: n }, (_, i) => n - i) : [],
  );

/**
 * Runs a solver for real and keeps a snapshot after every call, move and return.
 * Throws on an illegal move.
 */
export function fullTrace(solver, n, from, to) {
  const pegs = startPegs(n, from, pegCountOf(solver));
  const [events, moves, stack] = [[], [], []];
  const snapshot = (kind, call) =>
    events.push({
      kind,
      call,
      stack: [...stack],
      moves: moves.length,
      pegs: structuredClone(pegs),
    });

  function call(name, size, source, target, body) {
    const level = stack.length + 1;
    const frame = { name, n: size, source, target, level, start: events.length - 1 };
    stack.push(frame);
    snapshot('enter', frame);
    body();
    stack.pop();
    frame.end = events.length;
    snapshot('return', frame);
  }

  function move(disk, source, target) {
    const legal = pegs[source].at(-1) === disk && !(pegs[target].at(-1) < disk);
    if (!legal || RULES[solver]?.(source, target) === false) throw new Error('illegal move');
    pegs[target].push(pegs[source].pop());
    moves.push({ disk, from: source, to: target });
    snapshot('move');
  }

  if (n > 0 || solver === 'zero-base' || solver === 'iterative') {
    solvers(call, move)[solver](n, from, to);
  } else snapshot('none');
  return { events, moves };
}

export const moveLines = (solver, n, from, to, names = 'ABCD') =>
  fullTrace(solver, n, from, to).moves.map(
    (move) => `Move disk ${move.disk} from ${names[move.from]} to ${names[move.to]}`,
  );

/** The classic run from peg 0 to peg 2, read off the bits of the move number, largest disk first. */
export function pegsFromBits(n, moves) {
  const pegs = [[], [], []];
  let [source, spare, target] = [0, 1, 2];
  for (let disk = n; disk >= 1; disk--) {
    if ((moves >> BigInt(disk - 1)) & 1n) {
      pegs[target].push(disk);
      [source, spare] = [spare, source];
    } else {
      pegs[source].push(disk);
      [spare, target] = [target, spare];
    }
  }
  return pegs;
}
