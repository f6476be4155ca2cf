import turtle

def draw_triangle(points, color, t):
    t.fillcolor(color)
    t.up()
    t.goto(points[0][0], points[0][1])
    t.down()
    t.begin_fill()
    t.goto(points[1][0], points[1][1])
    t.goto(points[2][0], points[2][1])
    t.goto(points[0][0], points[0][1])
    t.end_fill()

def mid(p, q):
    return ((p[0] + q[0]) / 2, (p[1] + q[1]) / 2)

def sierpinski(points, degree, t):
    draw_triangle(points, ['blue', 'red', 'green'][degree], t)
    if degree > 0:
        a, b, c = points
        sierpinski([a, mid(a, b), mid(a, c)], degree - 1, t)
        sierpinski([b, mid(a, b), mid(b, c)], degree - 1, t)
        sierpinski([c, mid(c, b), mid(a, c)], degree - 1, t)

def main():
    t = turtle.Turtle()
    t.speed(0)
    sierpinski([[-100, -50], [0, 100], [100, -50]], 2, t)
    turtle.done()

main()
