import { expect, test } from 'vitest';
import { runReal } from '../support/corpus.js';
import { record } from '../support/engines.js';

/** CPython's own geometry, with no Tk. Each move is printed as a stroke. */
const REAL = `
import sys
from unittest.mock import MagicMock
sys.modules["tkinter"] = MagicMock(Frame=object, Tk=object, Canvas=type("Canvas", (), {}))
from turtle import TNavigator, Vec2D
strokes = []
class Turtle(TNavigator):
    def _goto(self, end):
        strokes.append([*self._position, *end])
        self._position = end
def make(mode): return Turtle(mode)
`;

const OURS = `
import turtle
from turtle import Vec2D
strokes = []
def make(mode):
    turtle.mode(mode)
    return turtle.Turtle()
`;

const WALK = `
import json, random
random.seed(7)
r = lambda: random.randint(-4000, 4000) / 10
answers = []
for mode in ("standard", "logo"):
    t = make(mode)
    for _ in range(300):
        name = random.choice("fd bk lt rt setx sety seth goto vector home circle arc polygon degrees radians".split())
        if name == "goto": t.goto(r(), r())
        elif name == "vector": t.setpos((t.pos() - Vec2D(r(), r())).rotate(r()) * 0.5 + 2 * -Vec2D(1, 2))
        elif name == "arc": t.circle(r(), r() / 40)
        elif name == "polygon": t.circle(r(), steps=5)
        elif name == "degrees": t.degrees(random.choice([360, 400]))
        elif name in ("home", "radians"): getattr(t, name)()
        else: getattr(t, name)(r())
        answers += [t.xcor(), t.ycor(), t.heading(), t.towards(r(), r()), t.distance((r(), r())), abs(t.pos())]
print(json.dumps([answers, strokes, repr(t.position())]))
`;

test('a random walk goes where CPython’s turtle goes', async () => {
  const [answers, strokes, place] = JSON.parse(await runReal('python', REAL + WALK));
  const { output, ending, drawing } = await record('python', OURS + WALK);
  expect(ending).toEqual({ kind: 'finished' });
  const [ownAnswers, , ownPlace] = JSON.parse(output);
  const [own, real] = [
    [...ownAnswers, ...drawing.marks.flatMap(({ points }) => points)],
    [...answers, ...strokes.flat()],
  ];
  expect([own.length, ownPlace]).toEqual([real.length, place]);
  expect(own.filter((number, index) => !(Math.abs(number - real[index]) < 1e-6))).toEqual([]);
});

test('every name of CPython’s module can be imported', async () => {
  const names = await runReal('python', `${REAL}import turtle\nprint(turtle.__all__)`);
  const source = `from turtle import *\nprint([name for name in ${names.trim()} if name not in globals()])`;
  // One translates the module's help, and the other is gone since Python 3.13.
  expect((await record('python', source)).output).toMatch(
    /^\[('(write_docstringdict|settiltangle)',? ?)+\]\n$/,
  );
});
