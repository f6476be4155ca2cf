function deepSum(item) {
  if (!Array.isArray(item)) return item;
  let total = 0;
  for (const part of item) total += deepSum(part);
  return total;
}

console.log(deepSum([[1, [2, 3]], [[4, 5], 6]]));
