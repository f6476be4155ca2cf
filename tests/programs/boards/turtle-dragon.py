from turtle import *

def dragon(level, turn):
    if level == 0:
        fd(20)
        return
    dragon(level - 1, 90)
    lt(turn)
    dragon(level - 1, -90)

speed("fastest")
pensize(2)
color("purple")
hideturtle()
dragon(5, 90)
mainloop()
