import turtle as t

def circles(x, y, r):
    t.penup()
    t.goto(x, y - r)
    t.pendown()
    t.circle(r)
    if r > 20:
        circles(x - r, y, r / 2)
        circles(x + r, y, r / 2)

t.tracer(0)
circles(0, 0, 80)
t.update()
t.done()
