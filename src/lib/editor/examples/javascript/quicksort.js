// Sorts a from lo to hi.
function sort(a, lo, hi) {
  if (lo >= hi) return;
  const p = partition(a, lo, hi);
  sort(a, lo, p - 1);
  sort(a, p + 1, hi);
}

// Splits a from lo to hi at a[hi].
function partition(a, lo, hi) {
  let p = lo;
  for (let i = lo; i < hi; i++) {
    if (a[i] < a[hi]) {
      [a[i], a[p]] = [a[p], a[i]];
      p++;
    }
  }
  [a[p], a[hi]] = [a[hi], a[p]];
  return p;
}

const a = [6, 3, 8, 1, 7, 2, 5, 4];
sort(a, 0, a.length - 1);
console.log(a.join(' '));
