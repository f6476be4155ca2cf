def echo(n):
    """Counts from n down to 1 and back."""
    if n == 0:
        return
    print("down", n)
    echo(n - 1)
    print("up", n)


echo(3)
