// Adds items from index i on to soFar.
function add(items, i, soFar) {
  if (i === items.length) return soFar;
  return add(items, i + 1, soFar + items[i]);
}

console.log(add([3, 1, 4, 2], 0, 0));
