// Adds up items from index i on.
function totalFrom(items, i) {
  if (i === items.length) return 0;
  return items[i] + totalFrom(items, i + 1);
}

function total(items) {
  return totalFrom(items, 0);
}

console.log(total([3, 1, 4, 2]));
