"""What all turtles share. There is no window, so most of a screen's methods do nothing."""

from contextlib import nullcontext

from towerstep_concurrency import Unsupported
from towerstep_turtle_colours import hex_of

record = __loader__.record
# A recording holds no larger number.
MAX_COORDINATE = 1e100
WINDOW_PX = 800


class TurtleGraphicsError(Exception):
    pass


def coordinate(number):
    if not abs(number) <= MAX_COORDINATE:
        raise TurtleGraphicsError(f"cannot draw with the number {number}")
    return float(number)


def lacking(ignored, refused):
    """Gives a class the methods that do nothing here, and those that stop the program."""

    def refusal(name):
        def refuse(self, *values, **named):
            raise Unsupported(f"turtle.{name} is not supported.")

        return refuse

    def add_methods(kind):
        for name in ignored.split():
            setattr(kind, name, lambda self, *values, **named: None)
        for name in refused.split():
            setattr(kind, name, refusal(name))
        return kind

    return add_methods


@lacking(
    ignored="""addshape bye done exitonclick listen mainloop onclick onkey onkeypress onkeyrelease onscreenclick
    register_shape title update""",
    refused="bgpic getcanvas getshapes numinput ontimer save textinput",
)
class Screen:
    def __init__(self):
        self._mode, self._size, self._canvas = "standard", (WINDOW_PX, WINDOW_PX), (400, 300)
        self._begin()

    def _begin(self):
        self._turtles, self._colormode, self._background = [], 1.0, "white"
        self._tracer, self._delay = 1, 10
        # The one that the module's functions move.
        self._default_turtle = None

    def _colour_from(self, values):
        """A name or a hex string, from any of the ways to give a colour. An empty one is invisible."""
        colour = values[0] if len(values) == 1 else values
        if isinstance(colour, str):
            if colour and not hex_of(colour):
                raise TurtleGraphicsError(f"bad color string: {colour}")
            return colour
        try:
            red, green, blue = colour
        except (TypeError, ValueError):
            raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
        parts = [round(255.0 * part) if self._colormode == 1 else part for part in (red, green, blue)]
        if not all(0 <= part <= 255 for part in parts):
            raise TurtleGraphicsError(f"bad color sequence: {colour}")
        return "#%02x%02x%02x" % tuple(parts)

    def _colour_as_given(self, colour):
        if not colour.startswith("#"):
            return colour
        return tuple(part * self._colormode / 255 for part in bytes.fromhex(hex_of(colour)[1:]))

    def colormode(self, cmode=None):
        if cmode is None:
            return self._colormode
        self._colormode = {1: 1.0, 255: 255}.get(cmode, self._colormode)

    def bgcolor(self, *args):
        if not args:
            return self._colour_as_given(self._background)
        self._background = self._colour_from(args)
        record(("background", hex_of(self._background or "white")))

    def mode(self, mode=None):
        if mode is None:
            return self._mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        if self._mode == "world" != mode.lower():
            record(("scale", 1, 1))
        self._mode = mode.lower()
        self.reset()

    def setworldcoordinates(self, llx, lly, urx, ury):
        if self._mode != "world":
            self.mode("world")
        width, height = self._size
        record(("scale", coordinate(width / (urx - llx)), coordinate(height / (ury - lly))))

    def reset(self):
        for turtle in self._turtles:
            turtle.reset()

    def clear(self):
        self._begin()
        record(("clear",))
        self.bgcolor("white")

    def turtles(self):
        return self._turtles

    def setup(self, width=None, height=None, startx=None, starty=None):
        # A fraction is a share of the display, and there is none.
        self._size = tuple(int(side) if side and side > 1 else WINDOW_PX for side in (width, height))

    def window_width(self):
        return self._size[0]

    def window_height(self):
        return self._size[1]

    def screensize(self, canvwidth=None, canvheight=None, bg=None):
        if canvwidth is canvheight is bg is None:
            return self._canvas
        self._canvas = canvwidth or self._canvas[0], canvheight or self._canvas[1]
        if bg is not None:
            self.bgcolor(bg)

    def tracer(self, n=None, delay=None):
        if n is None:
            return self._tracer
        self._tracer = int(n)

    def delay(self, delay=None):
        if delay is None:
            return self._delay
        self._delay = int(delay)

    def no_animation(self):
        return nullcontext()

    clearscreen, resetscreen = clear, reset
