// Sorts a from lo to hi.
function sort(a, lo, hi) {
  if (lo >= hi) return;
  const mid = Math.floor((lo + hi) / 2);
  sort(a, lo, mid);
  sort(a, mid + 1, hi);
  merge(a, lo, mid, hi);
}

// Merges the halves from lo to hi.
function merge(a, lo, mid, hi) {
  const left = a.slice(lo, mid + 1);
  let j = mid + 1;
  let k = lo;
  for (const item of left) {
    while (j <= hi && a[j] < item) {
      a[k++] = a[j++];
    }
    a[k++] = item;
  }
}

const a = [5, 2, 8, 4, 7, 3, 6, 1];
sort(a, 0, a.length - 1);
console.log(a.join(' '));
