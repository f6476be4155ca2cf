// Correct solvers in every usual style, and every way to get one of their lines wrong.

const braces = (header, print, main) => ({
  open: (parameters) => [header(parameters)],
  test: (condition) => `if (${condition}) {`,
  otherwise: '} else {',
  close: ['}'],
  end: ';',
  nothing: ';',
  print,
  main,
});

const STYLES = {
  python: {
    open: (parameters) => [`def hanoi(${parameters.join(', ')}):`],
    test: (condition) => `if ${condition}:`,
    otherwise: 'else:',
    close: [],
    end: '',
    nothing: 'pass',
    print: (disk, from, to) => `print("Move disk", ${disk}, "from", ${from}, "to", ${to})`,
    main: (call) => [call],
  },
  javascript: braces(
    (parameters) => `function hanoi(${parameters.join(', ')}) {`,
    (disk, from, to) => `console.log(\`Move disk \${${disk}} from \${${from}} to \${${to}}\`)`,
    (call) => [call],
  ),
};

const typed = (parameters) =>
  parameters.map((name, index) => `${index ? 'char' : 'int'} ${name}`).join(', ');

STYLES.c = braces(
  (parameters) => `void hanoi(${typed(parameters)}) {`,
  (disk, from, to) => `printf("Move disk %d from %c to %c\\n", ${disk}, ${from}, ${to})`,
  (call) => [`int main() { ${call} }`],
);
STYLES.cpp = {
  ...STYLES.c,
  print: (disk, from, to) =>
    `std::cout << ${disk} << ": " << ${from} << " -> " << ${to} << std::endl`,
};
STYLES.java = braces(
  (parameters) => `class Main { static void hanoi(${typed(parameters)}) {`,
  (disk, from, to) =>
    `System.out.println("Disk " + (${disk}) + " moved from " + ${from} + " to " + ${to})`,
  (call) => [`public static void main(String[] args) { ${call} } }`],
);

export const NAMINGS = { truthful: ['source', 'spare', 'target'], meaningless: ['x', 'y', 'z'] };
export const ORDERS = { 'spare-target': [0, 1, 2], 'target-spare': [0, 2, 1] };

const call = (part, pegs, count = 'n - 1') => ({ part, pegs, count });
const move = (part, disk, pegs = [0, 2]) => ({ part, pegs, disk });
const STEPS = [call('clear', [0, 2, 1]), move('largest', 'n'), call('rebuild', [1, 0, 2])];
const inner = (lines) => lines.map((line) => ({ ...line, inner: true }));
const [OTHERWISE, CLOSE, RETURN] = [
  { word: 'otherwise' },
  { word: 'close' },
  { word: 'return', part: 'base' },
];

export const BASES = {
  'one, else': [
    { test: 'n == 1' },
    ...inner([move('base', '1')]),
    OTHERWISE,
    ...inner(STEPS),
    CLOSE,
  ],
  'one, return': [{ test: 'n == 1' }, ...inner([move('base', '1'), RETURN]), CLOSE, ...STEPS],
  zero: [{ test: 'n == 0' }, ...inner([RETURN]), CLOSE, ...STEPS],
  guard: [{ test: 'n > 0' }, ...inner(STEPS), CLOSE],
};

const TESTS = [
  'n == 0',
  'n == 1',
  'n == 2',
  'n != 1',
  'n < 0',
  'n > 0',
  'n > 1',
  'n >= 0',
  'n <= 1',
  'n == -1',
];

function* pegChanges({ pegs }) {
  for (const [place, peg] of pegs.entries()) {
    for (const other of [0, 1, 2]) if (other !== peg) yield pegs.with(place, other);
  }
  yield [...pegs].reverse();
  if (pegs.length < 3) return;
  for (const [a, b, c] of ['102', '021', '120', '201']) yield [pegs[a], pegs[b], pegs[c]];
}

/** Each is the lines that take one line's place, and what should then be blamed. */
function* changesTo(line) {
  if (line.test) {
    for (const test of TESTS) if (test !== line.test) yield [[{ test }], 'base case'];
    return;
  }
  if (!line.part) return;
  yield [[{ ...line, removed: true }], line.part === 'base' ? 'base case' : line.part];
  if (!line.pegs) return;
  yield [[line, { ...line, mutated: true }], 'line'];
  const others = [
    ...[...pegChanges(line)].map((pegs) => ({ pegs })),
    ...(line.count ? ['n', 'n - 2', 'n + 1', '1'].map((count) => ({ count })) : []),
    ...(line.disk
      ? (line.disk === 'n' ? ['n - 1', 'n + 1', '1'] : ['0', '2']).map((disk) => ({ disk }))
      : []),
  ];
  for (const other of others) yield [[{ ...line, ...other, mutated: true }], 'line'];
}

function render(lines, { language, names, order, disks }) {
  const style = STYLES[language];
  const ordered = (values) => order.map((place) => values[place]);
  const textsOf = ({ test, word, pegs, count, disk, removed }) => {
    if (removed) return [style.nothing];
    if (test) return [style.test(test)];
    if (word) return word === 'return' ? [`return${style.end}`] : [style[word]].flat();
    const given = pegs.map((peg) => names[peg]);
    return [
      (count ? `hanoi(${[count, ...ordered(given)].join(', ')})` : style.print(disk, ...given)) +
        style.end,
    ];
  };
  const texts = style.open(['n', ...ordered(names)]);
  let mutated;
  for (const line of lines) {
    texts.push(...textsOf(line).map((text) => ' '.repeat(line.inner ? 8 : 4) + text));
    if (line.mutated) mutated = texts.length;
  }
  const first = `hanoi(${[disks, ...ordered(["'A'", "'B'", "'C'"])].join(', ')})${style.end}`;
  return { source: [...texts, ...style.close, ...style.main(first)].join('\n'), mutated };
}

/** Runs the lines directly, on real pegs, to learn whether they solve the puzzle. */
function solves(lines, size, disks, lowest) {
  const pegs = [Array.from({ length: disks }, (_, index) => disks - index - 1 + lowest), [], []];
  const value = (text, n) => Function('n', `return ${text}`)(n);
  function run(n, own, depth) {
    if (depth > 12) throw new Error('Endless');
    let active = true;
    for (const { test, word, pegs: roles, count, disk, removed } of lines) {
      if (test) active = value(test, n);
      else if (word === 'otherwise' || word === 'close') active = word === 'close' || !active;
      else if (!active || removed) continue;
      else if (word) return;
      else if (count)
        run(
          value(count, n),
          roles.map((role) => own[role]),
          depth + 1,
        );
      else {
        const [from, to] = roles.map((role) => pegs[own[role]]);
        const top = from.pop();
        if (from === to || top !== value(disk, n) || to.at(-1) < top) throw new Error('Illegal');
        to.push(top);
      }
    }
  }
  try {
    run(size, [0, 1, 2], 0);
    return pegs.slice(1).some(({ length }) => length === disks);
  } catch {
    return false;
  }
}

export function* mutantsOf(lines, options) {
  for (const [index, line] of lines.entries()) {
    for (const [replacement, blame] of changesTo(line)) {
      const changed = lines.toSpliced(index, 1, ...replacement);
      const { source, mutated } = render(changed, options);
      yield {
        source,
        // Disks may be numbered from 0 or 1, and the parameter may be the last one's index.
        solves: [0, 1].some((more) =>
          [0, 1].some((lowest) => solves(changed, options.disks, options.disks + more, lowest)),
        ),
        blame: blame === 'line' ? mutated : blame,
      };
    }
  }
}
