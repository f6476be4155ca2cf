def search(items, x, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if items[mid] == x:
        return mid
    if items[mid] < x:
        return search(items, x, mid + 1, hi)
    return search(items, x, lo, mid - 1)


n = int(input())
print(search(range(n), n - 1, 0, n - 1))
