import turtle


def koch(n, length):
    """Draws a Koch curve of order n."""
    if n == 0:
        turtle.forward(length)
        return
    koch(n - 1, length / 3)
    turtle.left(60)
    koch(n - 1, length / 3)
    turtle.right(120)
    koch(n - 1, length / 3)
    turtle.left(60)
    koch(n - 1, length / 3)


koch(3, 270)
turtle.done()
