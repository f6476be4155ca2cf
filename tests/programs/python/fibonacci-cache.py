from functools import lru_cache


@lru_cache(maxsize=None)
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


for n in (10, 50, 100):
    print(f"fib({n}) = {fib(n):,}")
print(f"ratio: {fib(40) / fib(39):.8f}")
