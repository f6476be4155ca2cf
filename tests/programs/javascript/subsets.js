function subsets(items) {
  const result = [];
  function pick(index, chosen) {
    if (index === items.length) {
      result.push(chosen.slice());
      return;
    }
    pick(index + 1, chosen);
    chosen.push(items[index]);
    pick(index + 1, chosen);
    chosen.pop();
  }
  pick(0, []);
  return result;
}

console.log(subsets([1, 2, 3]));
