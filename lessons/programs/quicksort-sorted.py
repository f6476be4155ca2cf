def sort(a, lo, hi):
    """Sorts a from lo to hi."""
    if lo >= hi:
        return
    p = partition(a, lo, hi)
    sort(a, lo, p - 1)
    sort(a, p + 1, hi)


def partition(a, lo, hi):
    """Splits a from lo to hi at a[hi]."""
    p = lo
    for i in range(lo, hi):
        if a[i] < a[hi]:
            a[i], a[p] = a[p], a[i]
            p += 1
    a[p], a[hi] = a[hi], a[p]
    return p


a = [1, 2, 3, 4, 5, 6, 7, 8]
sort(a, 0, len(a) - 1)
print(*a)
