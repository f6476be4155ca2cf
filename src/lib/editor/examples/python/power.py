def power(x, n):
    """Returns x to the power n."""
    if n == 0:
        return 1
    if n % 2 == 0:
        return power(x * x, n // 2)
    return x * power(x, n - 1)


print(power(2, 10))
