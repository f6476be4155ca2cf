def power(base, exp):
    """Return base raised to exp."""
    if exp == 0:
        return 1
    half = power(base, exp // 2)
    if exp % 2 == 0:
        return half * half
    return base * half * half


print(power(2, 10))
