// Counts from n down to 1 and back.
function echo(n) {
  if (n === 0) return;
  console.log('down', n);
  echo(n - 1);
  console.log('up', n);
}

echo(3);
