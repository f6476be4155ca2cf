def total(items):
    """Adds up the numbers in items."""
    if not items:
        return 0
    return items[0] + total(items[1:])


print(total([3, 1, 4, 2, 5]))
