const towers = { a: [4, 3, 2, 1], b: [], c: [] };

function solve(count, source, target, spare) {
  if (count === 0) {
    return;
  }
  solve(count - 1, source, spare, target);
  target.push(source.pop());
  solve(count - 1, spare, target, source);
}

solve(towers.a.length, towers.a, towers.b, towers.c);
console.log(towers);
