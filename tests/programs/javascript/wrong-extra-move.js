function moveTower(n, from, to, aux) {
  if (n == 1) {
    console.log('Move disk 1 from ' + from + ' to ' + to);
    return;
  }
  moveTower(n - 1, from, aux, to);
  console.log('Move disk ' + n + ' from ' + from + ' to ' + to);
  moveTower(n - 1, aux, to, from);
  console.log('Move disk ' + n + ' from ' + from + ' to ' + to);
}

moveTower(3, 'A', 'C', 'B');
