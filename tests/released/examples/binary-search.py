primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]


def search(wanted, low, high):
    if low > high:
        return -1
    middle = (low + high) // 2
    if primes[middle] == wanted:
        return middle
    if primes[middle] < wanted:
        return search(wanted, middle + 1, high)
    return search(wanted, low, middle - 1)


print(search(17, 0, 9))
