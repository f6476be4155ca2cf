// Tries to put queens from row on down.
function place(board, row) {
  if (row === board.length) return true;
  for (let col = 0; col < board.length; col++) {
    if (isSafe(board, row, col)) {
      board[row][col] = 'Q';
      if (place(board, row + 1)) return true;
      board[row][col] = '.';
    }
  }
  return false;
}

function isSafe(board, row, col) {
  for (let i = 0; i < row; i++) {
    const j = board[i].indexOf('Q');
    if (j === col) return false;
    if (Math.abs(j - col) === row - i) {
      return false;
    }
  }
  return true;
}

const board = [];
for (let row = 0; row < 4; row++) {
  board.push(['.', '.', '.', '.']);
}
place(board, 0);
for (const line of board) {
  console.log(line.join(''));
}
