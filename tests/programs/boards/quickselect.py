def partition(items, left, right):
    pivot = items[right]
    store = left
    for i in range(left, right):
        if items[i] < pivot:
            items[i], items[store] = items[store], items[i]
            store += 1
    items[store], items[right] = items[right], items[store]
    return store


def select(items, left, right, k):
    if left == right:
        return items[left]
    p = partition(items, left, right)
    if k == p:
        return items[k]
    if k < p:
        return select(items, left, p - 1, k)
    return select(items, p + 1, right, k)


print(select([7, 1, 9, 3, 8, 2, 5], 0, 6, 5))
