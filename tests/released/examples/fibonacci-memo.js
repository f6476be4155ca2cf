const memo = {};

function fib(n) {
  if (n < 2) return n;
  if (!(n in memo)) {
    memo[n] = fib(n - 1) + fib(n - 2);
  }
  return memo[n];
}

console.log(fib(5));
