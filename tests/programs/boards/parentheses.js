function generate(current, open, close) {
  if (current.length === 6) {
    console.log(current);
    return;
  }
  if (open < 3) generate(current + '(', open + 1, close);
  if (close < open) generate(current + ')', open, close + 1);
}

generate('', 0, 0);
