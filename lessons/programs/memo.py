memo = {}


def fib(n):
    """Returns Fibonacci number n."""
    if n < 2:
        return n
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]


print(fib(int(input())))
