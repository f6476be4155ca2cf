function quickSort(list) {
  if (list.length < 2) return list;
  const [pivot, ...rest] = list;
  const smaller = rest.filter((x) => x < pivot);
  const larger = rest.filter((x) => x >= pivot);
  return [...quickSort(smaller), pivot, ...quickSort(larger)];
}

console.log(quickSort([5, 8, 1, 9, 3, 7, 2]).join());
