'use strict';

class Hanoi {
  #moves = 0;

  constructor(size) {
    this.size = size;
    this.pegs = [Array.from({ length: size }, (_, i) => size - i), [], []];
  }

  get moves() {
    return this.#moves;
  }

  show() {
    this.pegs.forEach((peg, i) => console.log(`  ${i} |${peg.map((d) => '#'.repeat(d)).join(' ')}`));
  }

  move(from, to) {
    const disk = this.pegs[from].pop();
    if (this.pegs[to].at(-1) < disk) throw new Error('Illegal move');
    this.pegs[to].push(disk);
    console.log(`${++this.#moves}. Move disk ${disk} from peg ${from} to peg ${to}`);
    this.show();
  }

  solve(n = this.size, from = 0, spare = 1, to = 2) {
    if (n === 1) return this.move(from, to);
    this.solve(n - 1, from, to, spare);
    this.move(from, to);
    this.solve(n - 1, spare, from, to);
  }
}

const game = new Hanoi(3);
game.solve();
console.log('Total moves:', game.moves);
