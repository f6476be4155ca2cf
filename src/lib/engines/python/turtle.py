"""Turtle graphics with no window. What is drawn goes into the recording."""

from contextlib import contextmanager
from copy import deepcopy
from itertools import count

import towerstep_turtle_screen
from towerstep_concurrency import Unsupported
from towerstep_turtle_colours import hex_of
from towerstep_turtle_geometry import Navigator, Vec2D, degrees_of
from towerstep_turtle_screen import TurtleGraphicsError, coordinate, lacking, record

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
screen = towerstep_turtle_screen.Screen()
turtle_numbers = count()
# How many strokes, dots and fills there have been.
marks = 0


class Terminator(Exception):
    """Programs catch this in case their window is closed."""


def Screen():
    return screen


def record_mark(kind, turtle, colour, *details):
    global marks
    if colour:
        marks += 1
        record((kind, turtle._number, hex_of(colour), *details))


@lacking(
    ignored="onclick ondrag onrelease resizemode setundobuffer shape shapesize tilt turtlesize",
    refused="""begin_poly clearstamp clearstamps end_poly get_poly get_shapepoly poly shapetransform shearfactor
    stamp tiltangle undo undobufferentries write""",
)
class Turtle(Navigator):
    # Being slots, these are left out of the fields that are shown for a program's own kind of turtle.
    __slots__ = """_number _position _direction _full_circle _is_logo _is_down _is_visible _speed _width
    _pen_colour _fill_colour _outline _marks_under_fill __dict__ __weakref__""".split()
    screen = screen

    def __init__(self, shape="classic", undobuffersize=1000, visible=True):
        self._full_circle = 360.0
        self._begin()
        self._is_visible = visible
        self._join_screen()

    def _begin(self):
        self._start(screen.mode())
        self._is_down, self._is_visible, self._speed, self._width = True, True, 3, 1
        self._pen_colour = self._fill_colour = "black"
        # The corners of the shape that is being filled.
        self._outline = None

    def _join_screen(self):
        self._number = next(turtle_numbers)
        screen.turtles().append(self)
        self._show_pose()

    def _place(self):
        return float(self._position[0]), float(self._position[1])

    def _show_pose(self):
        record(("turtle", self._number, *self._place(), coordinate(degrees_of(self._direction))))

    def _move_to(self, position):
        start, end = self._place(), (coordinate(position[0]), coordinate(position[1]))
        self._position = position
        if self._outline:
            self._outline += end
        if self._is_down and self._pen_colour:
            record_mark("stroke", self, self._pen_colour, abs(float(self._width)), *start, *end)
        else:
            self._show_pose()

    def teleport(self, x=None, y=None, *, fill_gap=False):
        was_down, breaks_fill = self._is_down, self.filling() and not fill_gap
        if breaks_fill:
            self.end_fill()
        outline, self._outline, self._is_down = self._outline, None, False
        self._move_to(Vec2D(self._position[0] if x is None else x, self._position[1] if y is None else y))
        self._outline, self._is_down = outline, was_down
        if breaks_fill:
            self.begin_fill()

    def dot(self, size=None, *color):
        if not color and isinstance(size, (str, tuple)):
            size, color = None, (size,)
        colour = screen._colour_from(color) if color else self._pen_colour
        size = size or self._width + max(self._width, 4)
        record_mark("dot", self, colour, abs(coordinate(size)), *self._place())

    def pendown(self):
        self._is_down = True

    def penup(self):
        self._is_down = False

    def isdown(self):
        return self._is_down

    def pensize(self, width=None):
        if width is None:
            return self._width
        # Tk also takes a number as text.
        coordinate(float(width))
        self._width = width

    def pencolor(self, *args):
        if not args:
            return screen._colour_as_given(self._pen_colour)
        self._pen_colour = screen._colour_from(args)

    def fillcolor(self, *args):
        if not args:
            return screen._colour_as_given(self._fill_colour)
        self._fill_colour = screen._colour_from(args)

    def color(self, *args):
        if not args:
            return self.pencolor(), self.fillcolor()
        colours = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        self._pen_colour, self._fill_colour = map(screen._colour_from, colours)

    def pen(self, pen=None, **pendict):
        now = {"shown": self._is_visible, "pendown": self._is_down, "pensize": self._width, "speed": self._speed}
        now |= {"pencolor": self._pen_colour, "fillcolor": self._fill_colour}
        if not (pen or pendict):
            return now
        now |= (pen or {}) | pendict
        self._is_visible, self._is_down, self._speed = now["shown"], now["pendown"], now["speed"]
        self.pensize(now["pensize"])
        self.color(now["pencolor"], now["fillcolor"])

    def filling(self):
        return self._outline is not None

    def begin_fill(self):
        if not self.filling():
            self._marks_under_fill = marks
        self._outline = [*self._place()]

    def end_fill(self):
        outline, self._outline = self._outline, None
        if outline and len(outline) >= 6:
            record_mark("fill", self, self._fill_colour, marks - self._marks_under_fill, outline)

    @contextmanager
    def fill(self):
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def clear(self):
        self._outline = None
        record(("clear", self._number))

    def reset(self):
        self._begin()
        record(("clear", self._number))
        self._show_pose()

    def clone(self):
        twin = deepcopy(self)
        twin._join_screen()
        return twin

    def speed(self, speed=None):
        if speed is None:
            return self._speed
        self._speed = SPEEDS[speed] if speed in SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0

    def showturtle(self):
        self._is_visible = True

    def hideturtle(self):
        self._is_visible = False

    def isvisible(self):
        return self._is_visible

    def getscreen(self):
        return screen

    def getturtle(self):
        return self

    pd, down, pu, up, width = pendown, pendown, penup, penup, pensize
    st, ht, getpen = showturtle, hideturtle, getturtle


def refused_class(name):
    def refuse(self, *values, **named):
        raise Unsupported(f"turtle.{name} is not supported.")

    return type(name, (), {"__init__": refuse})


def turtle_function(name):
    def function(*values, **named):
        if screen._default_turtle is None:
            screen._default_turtle = Turtle()
        return getattr(screen._default_turtle, name)(*values, **named)

    function.__name__ = function.__qualname__ = name
    return function


def methods_of(kind):
    return [name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name))]


Pen = RawPen = RawTurtle = Turtle
EXPORTS = {
    **{name: refused_class(name) for name in ("ScrolledCanvas", "Shape", "TurtleScreen")},
    **{name: getattr(screen, name) for name in methods_of(screen)},
    # Where both have a method, as with `clear`, the function is the turtle's.
    **{name: turtle_function(name) for name in methods_of(Turtle)},
}
globals().update(EXPORTS)
__all__ = [*EXPORTS, "Pen", "RawPen", "RawTurtle", "Screen", "Terminator", "Turtle", "Vec2D"]
