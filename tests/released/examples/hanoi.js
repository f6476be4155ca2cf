function hanoi(n, source, spare, target) {
  if (n === 1) {
    console.log('Move disk 1 from', source, 'to', target);
  } else {
    hanoi(n - 1, source, target, spare);
    console.log('Move disk', n, 'from', source, 'to', target);
    hanoi(n - 1, spare, source, target);
  }
}

hanoi(3, 'A', 'B', 'C');
