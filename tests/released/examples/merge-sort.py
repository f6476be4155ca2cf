def sort(items):
    if len(items) < 2:
        return items
    middle = len(items) // 2
    left = sort(items[:middle])
    right = sort(items[middle:])
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


print(*sort([5, 2, 8, 1]))
