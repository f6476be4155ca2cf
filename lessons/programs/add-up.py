def add(items, i, so_far):
    """Adds items from index i on to so_far."""
    if i == len(items):
        return so_far
    return add(items, i + 1, so_far + items[i])


print(add([3, 1, 4, 2], 0, 0))
