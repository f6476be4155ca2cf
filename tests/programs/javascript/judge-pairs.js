const fs = require('fs');
const N = Number(fs.readFileSync(0, 'utf8').toString().trim());
const answer = [];

const hanoi = (n, from, to) => {
  if (n === 0) return;
  const other = 6 - from - to;
  hanoi(n - 1, from, other);
  answer.push([from, to]);
  hanoi(n - 1, other, to);
};

hanoi(N, 1, 3);
console.log(answer.length);
console.log(answer.map((move) => move.join(' ')).join('\n'));
