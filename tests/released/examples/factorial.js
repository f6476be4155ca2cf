function factorial(n) {
  if (n === 0) return 1;
  const smaller = factorial(n - 1);
  return n * smaller;
}

console.log(factorial(4));
