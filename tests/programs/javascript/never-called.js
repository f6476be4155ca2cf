/**
 * @param {number} n how many disks
 * @return {number} how many moves it takes
 */
function hanoi(n, from, to, spare) {
  if (n === 0) return 0;
  let moves = hanoi(n - 1, from, spare, to);
  moves++;
  moves += hanoi(n - 1, spare, to, from);
  return moves;
}

module.exports = hanoi;
