def total(items):
    """Adds up the numbers in items."""
    if len(items) == 0:
        return 0
    rest = items[1:]
    return items[0] + total(rest)


print(total([3, 1, 4, 2]))
