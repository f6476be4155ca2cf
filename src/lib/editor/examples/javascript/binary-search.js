const primes = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29,
];

// Looks for x from index lo to hi.
function search(x, lo, hi) {
  if (lo > hi) return -1;
  const mid = Math.floor((lo + hi) / 2);
  if (primes[mid] === x) return mid;
  if (primes[mid] < x) {
    return search(x, mid + 1, hi);
  }
  return search(x, lo, mid - 1);
}

console.log(search(17, 0, 9));
