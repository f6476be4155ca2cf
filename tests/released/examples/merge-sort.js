function sort(items) {
  if (items.length < 2) return items;
  const middle = Math.floor(items.length / 2);
  const left = sort(items.slice(0, middle));
  const right = sort(items.slice(middle));
  const merged = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) merged.push(left[i++]);
    else merged.push(right[j++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}

console.log(...sort([5, 2, 8, 1]));
