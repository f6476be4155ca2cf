def total_from(items, i):
    """Adds up items from index i on."""
    if i == len(items):
        return 0
    return items[i] + total_from(items, i + 1)


def total(items):
    return total_from(items, 0)


print(total([3, 1, 4, 2]))
