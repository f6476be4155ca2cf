function hanoi(disks) {
  const todo = [[disks, 'A', 'C', 'B', false]];
  while (todo.length) {
    const [n, from, to, spare, ready] = todo.pop();
    if (ready || n === 1) {
      console.log(n + ': ' + from + ' -> ' + to);
      continue;
    }
    todo.push([n - 1, spare, to, from, false]);
    todo.push([n, from, to, spare, true]);
    todo.push([n - 1, from, spare, to, false]);
  }
}

hanoi(4);
