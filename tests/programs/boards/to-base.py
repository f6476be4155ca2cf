DIGITS = "0123456789ABCDEF"

def to_str(n, base):
    if n < base:
        return DIGITS[n]
    else:
        return to_str(n // base, base) + DIGITS[n % base]

print(to_str(1453, 16))
