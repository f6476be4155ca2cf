"""Where a turtle is and which way it faces. The arithmetic is in CPython's order, so the digits agree."""

import math


class Vec2D(tuple):
    def __new__(cls, x, y):
        return tuple.__new__(cls, (x, y))

    def __getnewargs__(self):
        return tuple(self)

    def __add__(self, other):
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other):
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other):
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other):
        return self * other if isinstance(other, (int, float)) else NotImplemented

    def __neg__(self):
        return Vec2D(-self[0], -self[1])

    def __abs__(self):
        return math.hypot(*self)

    def __repr__(self):
        return "(%.2f,%.2f)" % self

    def rotate(self, angle):
        x, y = self
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return Vec2D(x * cos - y * sin, y * cos + x * sin)


def degrees_of(vector):
    """Anticlockwise from east."""
    return round(math.degrees(math.atan2(vector[1], vector[0])), 10) % 360.0


def point_at(x, y):
    if y is not None:
        return Vec2D(x, y)
    return x._position if isinstance(x, Navigator) else Vec2D(*x)


class Navigator:
    """A subclass gives it `_move_to`, and `_show_pose` for when it has turned."""

    __slots__ = ()

    def _start(self, mode):
        # In Logo's mode, headings go clockwise from north.
        self._is_logo = mode == "logo"
        self._position = Vec2D(0.0, 0.0)
        self._direction = Vec2D(0.0, 1.0) if self._is_logo else Vec2D(1.0, 0.0)

    def _advance(self, distance):
        self._move_to(self._position + self._direction * distance)

    def _rotate(self, angle):
        self._direction = self._direction.rotate(angle * (360 / self._full_circle))

    def _turn(self, angle):
        self._rotate(angle)
        self._show_pose()

    def _heading_of(self, vector):
        full = self._full_circle
        angle = degrees_of(vector) / (360 / full)
        return (full / 4.0 - angle if self._is_logo else angle) % full

    def degrees(self, fullcircle=360.0):
        self._full_circle = fullcircle

    def radians(self):
        self._full_circle = math.tau

    def forward(self, distance):
        self._advance(distance)

    def back(self, distance):
        self._advance(-distance)

    def left(self, angle):
        self._turn(angle)

    def right(self, angle):
        self._turn(-angle)

    def goto(self, x, y=None):
        self._move_to(Vec2D(*x) if y is None else Vec2D(x, y))

    def setx(self, x):
        self._move_to(Vec2D(x, self._position[1]))

    def sety(self, y):
        self._move_to(Vec2D(self._position[0], y))

    def setheading(self, to_angle):
        full = self._full_circle
        angle = (to_angle - self.heading()) * (-1 if self._is_logo else 1)
        self._turn((angle + full / 2.0) % full - full / 2.0)

    def home(self):
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius, extent=None, steps=None):
        """A regular polygon, or part of one, whose centre is on the turtle's left."""
        full = self._full_circle
        extent = full if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6.0, 59.0) * (abs(extent) / full))
        turn = 1.0 * extent / steps
        side = 2.0 * radius * math.sin(math.radians(turn / 2) * (360 / full))
        if radius < 0:
            side, turn = -side, -turn
        self._rotate(turn / 2)
        for _ in range(steps):
            self._advance(side)
            self._rotate(turn)
        self._turn(-turn / 2)

    def position(self):
        return self._position

    def xcor(self):
        return self._position[0]

    def ycor(self):
        return self._position[1]

    def heading(self):
        return self._heading_of(self._direction)

    def towards(self, x, y=None):
        return self._heading_of(point_at(x, y) - self._position)

    def distance(self, x, y=None):
        return abs(point_at(x, y) - self._position)

    fd, bk, backward, lt, rt = forward, back, back, left, right
    setpos, setposition, seth, pos = goto, goto, setheading, position
