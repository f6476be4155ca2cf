// Adds up the numbers in items.
function total(items) {
  if (items.length === 0) return 0;
  return items[0] + total(items.slice(1));
}

console.log(total([3, 1, 4, 2, 5]));
