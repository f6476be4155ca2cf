def fib(n):
    """Returns Fibonacci number n."""
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


print(fib(int(input())))
