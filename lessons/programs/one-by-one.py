def search(items, x, i):
    if i == len(items):
        return -1
    if items[i] == x:
        return i
    return search(items, x, i + 1)


n = int(input())
print(search(range(n), n - 1, 0))
