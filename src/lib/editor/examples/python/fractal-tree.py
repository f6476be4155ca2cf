import turtle


def tree(n, length):
    """Draws a tree of height n."""
    turtle.forward(length)
    if n > 1:
        turtle.left(30)
        tree(n - 1, length * 3 // 4)
        turtle.right(60)
        tree(n - 1, length * 3 // 4)
        turtle.left(30)
    turtle.backward(length)


turtle.left(90)
tree(5, 80)
turtle.done()
