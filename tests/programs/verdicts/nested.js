const hanoi = (n, a, b, c) => n ? [hanoi(n - 1, a, c, b), `${a}→${c}`, hanoi(n - 1, b, a, c)] : [];
console.log(hanoi(3, 'A', 'B', 'C').flat(Infinity).join(', '));
