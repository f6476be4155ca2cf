var picture = ['..#...', '.##.#.', '#...#.', '..###.'].map(function (row) {
  return row.split('');
});

function fill(row, col) {
  if (picture[row]?.[col] !== '.') return 0;
  picture[row][col] = 'o';
  return 1 + fill(row + 1, col) + fill(row - 1, col) + fill(row, col + 1) + fill(row, col - 1);
}

console.log('Filled', fill(0, 5), 'cells');
for (var row of picture) console.log(row.join(''));
