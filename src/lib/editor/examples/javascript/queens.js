// Tries to fill the rows from r on.
function place(board, r) {
  if (r === board.length) return true;
  for (let c = 0; c < board.length; c++) {
    if (isSafe(board, r, c)) {
      board[r][c] = 'Q';
      if (place(board, r + 1)) return true;
      board[r][c] = '.';
    }
  }
  return false;
}

function isSafe(board, r, c) {
  for (let i = 0; i < r; i++) {
    const j = board[i].indexOf('Q');
    if (j === c || Math.abs(j - c) === r - i) {
      return false;
    }
  }
  return true;
}

const board = [];
for (let r = 0; r < 4; r++) {
  board.push(['.', '.', '.', '.']);
}
place(board, 0);
for (const row of board) {
  console.log(row.join(''));
}
