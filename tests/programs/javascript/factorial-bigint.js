function factorial(n) {
  if (n < 0n) throw new RangeError('negative number');
  return n <= 1n ? 1n : n * factorial(n - 1n);
}

for (const n of [5, 25, -1]) {
  try {
    console.log(n + '! =', factorial(BigInt(n)));
  } catch (error) {
    console.log('Cannot do that:', error.message);
  }
}
