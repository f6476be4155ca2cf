from functools import lru_cache


@lru_cache(maxsize=None)
def choose(n, k):
    if k == 0 or k == n:
        return 1
    return choose(n - 1, k - 1) + choose(n - 1, k)


print(choose(5, 2))
