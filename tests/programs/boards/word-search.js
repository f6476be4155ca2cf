const board = [
  ['C', 'A', 'R'],
  ['X', 'T', 'E'],
  ['D', 'O', 'S'],
];
const word = 'CARES';

function exists(i, j, k) {
  if (k === word.length) return true;
  if (board[i]?.[j] !== word[k]) return false;
  const letter = board[i][j];
  board[i][j] = '#';
  const found =
    exists(i + 1, j, k + 1) || exists(i, j + 1, k + 1) ||
    exists(i - 1, j, k + 1) || exists(i, j - 1, k + 1);
  board[i][j] = letter;
  return found;
}

console.log(exists(0, 0, 0));
