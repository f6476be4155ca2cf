function hanoi(n, source, spare, target) {
  if (n === 0) {
    return;
  }
  hanoi(n - 1, source, spare, target);
  console.log(`Move disk ${n} from ${source} to ${target}`);
  hanoi(n - 1, spare, source, target);
}

hanoi(3, 'A', 'B', 'C');
