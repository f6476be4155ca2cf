const maze = [
  [...'######'],
  [...'#....#'],
  [...'#.#.##'],
  [...'#.#.E#'],
  [...'######'],
];

// Seeks E from row r, column c.
function walk(r, c) {
  if (maze[r][c] === 'E') return true;
  if (maze[r][c] !== '.') return false;
  maze[r][c] = '*';
  if (walk(r + 1, c)) return true;
  if (walk(r, c + 1)) return true;
  if (walk(r - 1, c)) return true;
  if (walk(r, c - 1)) return true;
  maze[r][c] = '.';
  return false;
}

walk(1, 1);
for (const row of maze) {
  console.log(row.join(''));
}
