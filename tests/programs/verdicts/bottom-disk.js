const p = { A: [3, 2, 1], B: [], C: [] };
function h(n, a, b, c) {
  if (n === 0) return;
  h(n - 1, a, c, b);
  p[c].push(p[a].shift());
  h(n - 1, b, a, c);
}
h(3, 'A', 'B', 'C');
console.log(p);
