import { polygonContains, randomLcg, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { layersOf } from '$lib/boards/drawing/layers';
import { EventRecorder } from '$lib/engines/recorder';
import { fileText, readFile } from '$lib/recording/file';
import { BUDGETS } from '$lib/recording/limits';
import { boardOf, play, stopsOf } from '../support/boards.js';
import { record } from '../support/engines.js';

const turtle = (source) => record('python', `from turtle import *\n${source}`);
const playTurtle = (source, settings) =>
  play('python', `from turtle import *\n${source}`, settings);
const near = (numbers) => numbers.map((number) => Math.round(number * 1e6) / 1e6 + 0);
const PANEL = { width: 420, height: 300 };

const koch = (order) => `
def koch(t, order, size):
    if order == 0:
        return t.forward(size)
    for angle in [60, -120, 60, 0]:
        koch(t, order - 1, size / 3)
        t.left(angle)
koch(Turtle(), ${order}, 300)`;

/** By cutting each line in three, with no turtle. */
function kochStrokes(order, [x1, y1, x2, y2] = [0, 0, 300, 0]) {
  if (order === 0) return [[x1, y1, x2, y2]];
  const [dx, dy, height] = [x2 - x1, y2 - y1, Math.sqrt(3) / 6];
  const at = (along, up = 0) => [x1 + along * dx - up * dy, y1 + along * dy + up * dx];
  const points = [at(0), at(1 / 3), at(1 / 2, height), at(2 / 3), at(1)];
  return range(4).flatMap((side) => kochStrokes(order - 1, [...points[side], ...points[side + 1]]));
}

const SIERPINSKI = `
def sierpinski(x, y, size, degree):
    fillcolor(["blue", "red", "green", "white", "yellow", "violet"][degree])
    teleport(x, y); begin_fill()
    goto(x + size / 2, y + size); goto(x + size, y); goto(x, y); end_fill()
    if degree > 0:
        for dx, dy in (0, 0), (size / 4, size / 2), (size / 2, 0):
            sierpinski(x + dx, y + dy, size / 2, degree - 1)
sierpinski(0, 0, 320, 5)`;

describe('the module', () => {
  test('takes colours in every form, and gives them back', async () => {
    const { drawing, output } = await turtle(`
for colour in "red", "Light Blue", "SeaGreen3", "grey20", "green", "#F80", "#12aB34", (1, 0.5, 0):
    pencolor(colour); fd(1)
colormode(255); color((1, 2, 3), "gold"); fd(1); dot(9, 4, 5, 6); dot("navy")
pencolor(""); fd(1)
print(color(), pencolor(255, 0, 0), pencolor())`);
    expect(drawing.marks.map(({ colour }) => colour).join(' ')).toBe(
      '#ff0000 #add8e6 #43cd80 #333333 #008000 #ff8800 #12ab34 #ff8000 #010203 #040506 #000080',
    );
    expect(output).toBe("('', 'gold') None (255.0, 0.0, 0.0)\n");
  });

  test.each([
    ['write("a")', 'unsupported', 'turtle.write is not supported.'],
    ['Screen().ontimer(print)', 'unsupported', 'turtle.ontimer is not supported.'],
    ['Shape("compound")', 'unsupported', 'turtle.Shape is not supported.'],
    ['color("red;x:url(a)")', 'error', 'bad color string: red;x:url(a)'],
    ['color(255, 0, 0)', 'error', 'bad color sequence: (255, 0, 0)'],
    ['fd(float("inf"))', 'error', 'cannot draw with the number inf'],
    ['lt(float("nan"))', 'error', 'cannot draw with the number nan'],
    ['Turtle().foward(1)', 'error', "AttributeError: 'Turtle' object has no attribute 'foward'"],
  ])('refuses %s', async (source, kind, message) => {
    const { ending } = await turtle(source);
    expect(ending).toEqual({ kind, line: 2, message: expect.stringContaining(message) });
  });

  test('starts fresh, and makes no calls of the program’s', async () => {
    const source = `
print(pos(), colormode(), hasattr(Vec2D, "x"), len(turtles()))
setup(300, 200); title("a"); tracer(0); speed("fastest"); ht(); shape("turtle")
colormode(255); fd(5); Vec2D.x = 1; update(); done(); exitonclick()`;
    for (const { output, calls, ending } of [await turtle(source), await turtle(source)])
      expect([output, calls.length, ending.kind]).toEqual([
        '(0.00,0.00) 1.0 False 1\n',
        1,
        'finished',
      ]);
  });

  test('shows a turtle by its name, and a subclass by its own fields', async () => {
    const recording = await turtle(`
class Bug(Turtle):
    def __init__(self):
        super().__init__()
        self.legs = 6
t, bug = Turtle(), Bug().clone()
bug.fd(1)`);
    const [t, bug] = ['t', 'bug'].map((name) =>
      recording.calls[0].variableAt(name, recording.time),
    );
    expect(t).toEqual({ word: '<Turtle>' });
    expect(recording.objectOf(bug).cellsAt(recording.time)).toEqual(['legs', 6]);
  });

  test('goes on once only calls are kept, with no more strokes', async () => {
    const { drawing, output } = await turtle('fd(1)\neval("abs(1)")\nfd(1); print(xcor())');
    expect([drawing.marks.length, output]).toEqual([1, '2.0\n']);
  });

  test('spends the first budget', () => {
    const recorder = new EventRecorder(() => {});
    recorder.observe(['call', 0, 1, []]);
    recorder.observe(['fill', 0, '#000000', 0, Array(4 * BUDGETS.details - 8).fill(0)]);
    const wanted = range(2).map(() => {
      recorder.observe(['stroke', 0, '#000000', 1, 0, 0, 1, 1]);
      return recorder.wanted;
    });
    expect(wanted).toEqual(['everything', 'calls']);
  });
});

describe('the file', () => {
  async function fileOf(source) {
    const live = await record('python', `from turtle import *\n${source}`);
    return { live, file: JSON.parse(fileText('a.py', live)) };
  }
  const read = (file) => readFile(JSON.stringify(file)).recording;

  test('is version 2 only if something is drawn', async () => {
    const idle = await fileOf('a = ["stroke", 1]\nbgcolor("red"); up(); fd(9); lt(9)\nprint(a)');
    expect([idle.file.version, read(idle.file).output]).toEqual([1, "['stroke', 1]\n"]);
    const { live, file } = await fileOf('with fill(): circle(9)\ndot(); clone().fd(1); clear()');
    expect([file.version, read(file).drawing]).toEqual([2, live.drawing]);
    expect(() => read({ ...file, version: 1 })).toThrow('damaged');
    expect(() => read({ ...file, version: 3 })).toThrow('newer');
  });

  test('is refused for a drawing that makes no sense', async () => {
    const { file } = await fileOf('fd(1)');
    const withEvent = (event) => ({ ...file, events: file.events.toSpliced(-1, 0, event) });
    expect(read(withEvent(['dot', 0, '#00ff00', 1, 0, 0])).drawing.marks).toHaveLength(2);
    for (const event of [
      ['dot', 0, 'red', 1, 0, 0],
      ['dot', 0, '#00ff00;background:url(a)', 1, 0, 0],
      ['background', '#00ff00\n'],
      ['dot', 0, '#00ff00', -1, 0, 0],
      ['dot', 7, '#00ff00', 1, 0, 0],
      ['stroke', 0, '#00ff00', 1, 0, 0, 1e200, 0],
      ['stroke', 0, '#00ff00', 1, 0, 0, '1', 0],
      ['fill', 0, '#00ff00', 0, [0, 0, 1, 1, 2, 0, 3]],
      ['fill', 0, '#00ff00', 2, [0, 0, 1, 1, 2, 0]],
    ])
      expect(() => read(withEvent(event)), String(event)).toThrow('damaged');
  });
});

describe('the board', () => {
  test.each(['all', 'lines'])(
    'has the strokes so far at any stop, with steps=%s',
    async (steps) => {
      const playback = await playTurtle(koch(3), { steps });
      const [expected, random] = [kochStrokes(3).map(near), randomLcg(0.5)];
      const leaves = playback.run.recording.calls.filter((call) => call.argument('order') === 0);
      let bundles = 0;
      for (let round = 0; round < 4; round++) {
        playback.restart();
        while (!playback.atEnd) {
          if (random() < round / 8) playback.stepOver();
          else playback.stepInto();
          const { now, stack, bundle } = playback.scene;
          const { kind, name, value, part } = boardOf(playback);
          // Each call of order 0 draws one stroke, just before it returns.
          const count = leaves.filter(({ end }) => end <= now.time).length;
          expect([kind, name, value.map(near)]).toEqual([
            'drawing',
            null,
            expected.slice(0, count),
          ]);
          const call = stack.at(-1);
          const first = leaves.findIndex(({ start }) => start >= call?.start);
          expect(part).toEqual(call ? [first, first + 4 ** (call.argument('order') ?? 3)] : null);
          if (bundle) bundles++;
        }
      }
      expect(bundles).toBeGreaterThan(0);
    },
  );

  test('loses what is cleared, turtle by turtle, even with no recursion', async () => {
    const playback = await playTurtle(`
a, b = Turtle(), Turtle()
a.goto(1, 0); b.goto(0, 2); print(1)
a.reset(); a.goto(3, 0); print(2)
clearscreen(); print(3)`);
    const seen = new Set();
    for (const stop of stopsOf(playback)) seen.add(boardOf(stop).value.join(' '));
    expect([...seen]).toEqual(['', '0,0,1,0 0,0,0,2', '0,0,0,2 0,0,3,0']);
    expect(boardOf(playback).value).toEqual([]);
  });

  test('outlines a trusted call’s whole figure, traces it, and says what it drew', async () => {
    const playback = await playTurtle(koch(2));
    playback.stepOver();
    const { data, scene } = playback;
    const shapes = data.draw(scene, PANEL);
    const { x, y, width, height } = shapes.find(({ kind }) => kind === 'bundle');
    const traced = pointsOf(shapes.find(({ isTraced }) => isTraced));
    expect(traced).toHaveLength(5);
    expect(traced.every(([a, b]) => a > x && a < x + width && b > y && b < y + height)).toBe(true);
    expect(width).toBeLessThan(PANEL.width / 2);
    expect(data.changesBy(scene.returned, 'en')).toBe('It drew 4 strokes.');
    expect(data.describe(scene)).toBe(
      'Strokes drawn: 4 of 16. This call draws strokes 1 to 16. The turtle is at (100, 0), facing 0° anticlockwise from east.',
    );
  });

  const pointsOf = ({ d }) =>
    [...d.matchAll(/(?:[ML]|0 0 1 )(\S+?) ([^A-Z]+)/g)].map(([, x, y]) => [+x, +y]);

  test.each([
    ['Koch’s curve', koch(5), 80],
    ['fills', SIERPINSKI, 150],
    ['one point', 'fd(0)', 5],
    [
      'a flipped world',
      'setworldcoordinates(0, 1, 9, 0); bgcolor("black"); dot(900); goto(9, 1)',
      9,
    ],
    [
      'random inks',
      `from random import *
seed(1)
def scribble(n):
    color(random(), random(), random()); width(9 * random()); goto(99 * random(), 99 * random()); dot()
    if n: scribble(n - 1); scribble(n - 1)
scribble(9)`,
      450,
    ],
  ])('keeps %s inside the panel, in few shapes', async (_, source, most) => {
    const [playback, random] = [await playTurtle(source), randomLcg(0.25)];
    for (const size of [
      { width: 340, height: 170 },
      { width: 900, height: 500 },
    ]) {
      for (let round = 0; round < 8; round++) {
        playback.scrubTo(BigInt(Math.floor(random() * Number(playback.run.stop))));
        playback.stepOver();
        const shapes = playback.data.draw(playback.scene, size);
        const points = shapes.flatMap((shape) =>
          shape.d
            ? pointsOf(shape)
            : [
                [shape.x, shape.y],
                [shape.x + shape.width, shape.y + shape.height],
              ],
        );
        expect(points.length).toBeGreaterThan(0);
        expect(
          points.filter(([x, y]) => !(x >= 0 && x <= size.width && y >= 0 && y <= size.height)),
        ).toEqual([]);
        expect(shapes.length).toBeLessThanOrEqual(most);
        expect(new Set(shapes.map(({ key }) => key)).size).toBe(shapes.length);
      }
    }
  });

  test('leaves most of a large figure’s paths as they were at a step', async () => {
    const playback = await playTurtle(koch(6));
    playback.scrubTo(playback.run.stop / 2n);
    const textsNow = () => playback.data.draw(playback.scene, PANEL).map(({ key, d }) => key + d);
    const before = new Set(textsNow());
    for (let step = 0; step < 4; step++) playback.step();
    expect(before.size).toBeGreaterThan(20);
    expect(textsNow().filter((text) => !before.has(text)).length).toBeLessThan(10);
  });

  test('merges many fills with the right one on top, and each under its outline', async () => {
    const { marks } = (await turtle(SIERPINSKI)).drawing;
    const painted = layersOf(marks, [1, 1]).flatMap((layer) => layer.marks);
    const fills = marks.filter(({ kind }) => kind === 'fill');
    const cornersOf = ({ points }) =>
      range(0, points.length, 2).map((at) => points.slice(at, at + 2));
    const [polygons, random] = [
      new Map(fills.map((fill) => [fill, cornersOf(fill)])),
      randomLcg(0.75),
    ];
    const topOf = (list, point) =>
      list.findLast((mark) => polygons.has(mark) && polygonContains(polygons.get(mark), point));
    for (const point of range(500).map(() => [320 * random(), 320 * random()]))
      expect(topOf(painted, point)).toBe(topOf(fills, point));
    const covered = fills.filter((fill) =>
      [1, 2, 3].some(
        (back) => painted.indexOf(marks[marks.indexOf(fill) - back]) < painted.indexOf(fill),
      ),
    );
    expect(covered).toEqual([]);
  });

  test('keeps colours, and draws black in the theme’s ink unless there is a background', async () => {
    const coloursOf = async (source) => {
      const playback = await playTurtle(`${source}fd(9); color("orange"); fd(9)`);
      playback.end();
      const shapes = playback.data.draw(playback.scene, PANEL);
      return shapes.filter(({ key }) => key.startsWith('ink')).map(({ colour }) => colour);
    };
    expect(await coloursOf('')).toEqual(['var(--text)', '#ffa500']);
    expect(await coloursOf('bgcolor("pink"); ')).toEqual(['#000000', '#ffa500']);
  });

  test.each([
    [koch(3), 'koch(order 2)'],
    ['def tree(t, n):\n  if n > 30: t.fd(n); tree(t, n * 0.72)\ntree(Turtle(), 80)', 'tree(58)'],
    ['def h(n, a, step):\n  if n: fd(step); h(n - 1, -a, step)\nh(2, 90, 5)', 'h(n 1, a -90)'],
    ['def c(x, r):\n  if r > 9: goto(x, r); c(x + r, r / 3); c(x - r, r / 3)\nc(0, 50)', 'c(r 17)'],
    [
      'def x(n, d):\n  if n: fd(d); y(n - 1, d / 2)\ndef y(n, d):\n  if n: x(n - 1, d / 2)\nx(4, 8)',
      'y(n 3)',
    ],
  ])('labels a call by what tells it from its parent (%#)', async (source, label) => {
    const { run } = await playTurtle(source);
    expect(run.labelsOf(run.recording.calls[2])[0]).toBe(label);
  });

  test.each([
    ['pass', true],
    ['fd(1)', false],
    ['lt(1)', false],
    ['xcor()', false],
  ])('marks repeats of a call that does %s: %s', async (work, isMarked) => {
    const { run } = await playTurtle(`
def f(n):
    ${work}
    return n if n < 2 else f(n - 1) + f(n - 2)
dot(); f(5)`);
    expect(run.repeats.size > 0).toBe(isMarked);
  });
});
