def sort(a, lo, hi):
    """Sorts a from lo to hi."""
    if lo >= hi:
        return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid + 1, hi)
    merge(a, lo, mid, hi)


def merge(a, lo, mid, hi):
    """Merges the halves from lo to hi."""
    left = a[lo:mid + 1]
    j, k = mid + 1, lo
    for item in left:
        while j <= hi and a[j] < item:
            a[k] = a[j]
            j, k = j + 1, k + 1
        a[k] = item
        k += 1


a = [5, 2, 8, 4, 7, 3, 6, 1]
sort(a, 0, len(a) - 1)
print(*a)
