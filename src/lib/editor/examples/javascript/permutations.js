// Prints each order of a from k on.
function permute(a, k) {
  if (k === a.length - 1) {
    console.log(a.join(''));
    return;
  }
  for (let i = k; i < a.length; i++) {
    [a[k], a[i]] = [a[i], a[k]];
    permute(a, k + 1);
    [a[k], a[i]] = [a[i], a[k]];
  }
}

permute(['a', 'b', 'c'], 0);
