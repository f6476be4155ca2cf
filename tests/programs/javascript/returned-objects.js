const hanoi = (n, from = 'left', via = 'middle', to = 'right') =>
  n === 0
    ? []
    : [
        ...hanoi(n - 1, from, to, via),
        { disk: n, from, to },
        ...hanoi(n - 1, via, from, to),
      ];

const moves = hanoi(3);
console.log(moves);
