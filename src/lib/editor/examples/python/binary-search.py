primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]


def search(x, lo, hi):
    """Looks for x from index lo to hi."""
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if primes[mid] == x:
        return mid
    if primes[mid] < x:
        return search(x, mid + 1, hi)
    return search(x, lo, mid - 1)


print(search(17, 0, 9))
