const fib = (function () {
  const memo = new Map([[0, 0], [1, 1]]);
  return function go(n) {
    if (!memo.has(n)) memo.set(n, go(n - 1) + go(n - 2));
    return memo.get(n);
  };
})();

console.log([...Array(10).keys()].map(fib));
console.log('fib(70) is', fib(70));
console.log('golden ratio', (fib(30) / fib(29)).toFixed(6));
