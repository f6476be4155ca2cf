function merge(left, right) {
  const out = [];
  while (left.length && right.length) {
    out.push(left[0] <= right[0] ? left.shift() : right.shift());
  }
  return [...out, ...left, ...right];
}

function mergeSort(arr) {
  if (arr.length <= 1) return arr;
  const middle = Math.floor(arr.length / 2);
  return merge(mergeSort(arr.slice(0, middle)), mergeSort(arr.slice(middle)));
}

console.log(mergeSort([3, 1, 3, 3, 1, 3]).join(' '));
