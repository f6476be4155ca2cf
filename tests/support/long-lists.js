import { randomLcg } from 'd3';
import { closeSync, openSync, writeSync } from 'node:fs';

/** The moves for `n` disks, from the bits of each move's number. */
function* solution(n, write) {
  for (let step = 1; step < 2 ** n; step++) {
    const disk = 32 - Math.clz32(step & -step);
    yield write((step & (step - 1)) % 3, ((step | (step - 1)) + 1) % 3, disk, step);
  }
}

const pair = (from, to) => `${from + 1} ${to + 1}\n`;
const sentence = (from, to, disk) => `Move disk ${disk} from ${'ABC'[from]} to ${'ABC'[to]}\n`;

function* endless(make) {
  for (;;) yield* make();
}

function* amidProse() {
  const random = randomLcg(1883);
  const letter = () => 'eghijklmnqrsuvw'[Math.floor(random() * 15)];
  const word = () => Array.from({ length: 6 + Math.floor(random() * 4) }, letter).join('');
  for (const move of solution(30, sentence)) {
    yield `${move}${Array.from({ length: 8 }, word).join(' ')}\n`;
  }
}

/** Lists of each shape, as pieces of text that go on past any limit. */
export const LISTS = {
  'short lines': () => solution(30, pair),
  sentences: () => solution(30, sentence),
  'numbered lines': () => solution(30, (from, to, _, k) => `${k}. ${'ABC'[from]}->${'ABC'[to]}\n`),
  'three numbers a line': () => solution(30, (from, to, disk) => `${disk} ${pair(from, to)}`),
  'one line': () => solution(30, (from, to) => `${'ABC'[from]}${'ABC'[to]} `),
  'many runs': () => endless(() => [['3 disks:\n', ...solution(3, pair)].join('')]),
  'an early illegal move': () => endless(() => ['1 3\n']),
  'prose that never repeats': amidProse,
};

/** Writes as many whole pieces as fit. They are ASCII. */
export function writeList(file, pieces, maxBytes) {
  const descriptor = openSync(file, 'w');
  let [size, batch] = [0, ''];
  for (const piece of pieces) {
    if ((size += piece.length) > maxBytes) break;
    batch += piece;
    if (batch.length < 65_536) continue;
    writeSync(descriptor, batch);
    batch = '';
  }
  writeSync(descriptor, batch);
  closeSync(descriptor);
}
