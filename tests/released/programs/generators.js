function* walk(tree) {
  if (!tree) return;
  yield* walk(tree[0]);
  yield `${tree[1]}`;
  yield* walk(tree[2]);
}
for (const item of walk([[null, 1, null], 2, [null, 3, null]])) console.log('got', item);
async function count(n) {
  if (n > 0) await count(n - 1);
  console.log(n);
}
count(2).then(() => console.log('done'));
setTimeout(() => console.log('later'), 5);
