// Adds up the numbers in items.
function total(items) {
  if (items.length === 0) return 0;
  const rest = items.slice(1);
  return items[0] + total(rest);
}

console.log(total([3, 1, 4, 2]));
