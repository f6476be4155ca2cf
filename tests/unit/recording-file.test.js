import { readFileSync } from 'node:fs';
import { randomLcg } from 'd3';
import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { exampleIn } from '$lib/editor/examples';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { plainText } from '$lib/player/sentence';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { BadFile, fileText, readFile } from '$lib/recording/file';
import { MAX_FILE_BYTES } from '$lib/recording/limits';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';
import { examplesIn } from '../support/docs.js';
import { record } from '../support/engines.js';
import { FULL } from '../support/sample.js';

const released = (language) =>
  readFileSync(`tests/released/recordings/${language}.towerstep.json`, 'utf8');

/** All that the player tells at each position, and at each line between them. */
async function told(recording) {
  const { run, narrator } = new RecordingPlayback(await showOnBoard(await judgeProgram(recording)));
  const moments = [];
  for (let position = 0n; run.first && position <= run.stop; position++) {
    for (let offset = 0; offset <= run.linesAfter(position); offset++) {
      const moment = momentAt(run, { position, offset, trust: trustBelow(Infinity) });
      const { text, printed } = narrator.output(moment);
      moments.push({
        sentence: plainText(narrator.sentence(moment)),
        mark: narrator.mark(moment),
        frames: moment.stack.map((frame) => narrator.frame(frame, moment)),
        returned: narrator.returned(moment),
        states: narrator.frameStates(moment),
        output: text.slice(0, printed),
      });
    }
  }
  return moments;
}

async function liveAndSaved(language, source, input) {
  const live = await record(language, source, input);
  return { live, text: fileText('program', live) };
}

function problemWith(text) {
  try {
    readFile(text);
  } catch (error) {
    if (error instanceof BadFile) return error.problem;
    throw error;
  }
}

test.each(PROGRAM_LANGUAGES)(
  'in %s, a saved recording gives the live run’s moments',
  async (language) => {
    const { source, input } = JSON.parse(released(language));
    const examples = ['hanoi', 'merge-sort'].map((name) => [exampleIn(language, name), '']);
    const failing = [source.replace('i + 1', 'i + items[i][9][9]'), input];
    for (const program of [[source, input], failing, ...examples]) {
      const { live, text } = await liveAndSaved(language, ...program);
      const { recording } = readFile(text);
      expect(text).not.toContain('<');
      expect(recording.program).toEqual(live.program);
      expect(recording.ending).toEqual(live.ending);
      expect(await told(recording)).toEqual(await told(live));
    }
  },
);

test.each(PROGRAM_LANGUAGES)('the version 1 file of %s opens whole', async (language) => {
  const { recording } = readFile(released(language));
  expect(recording.time).toBe(JSON.parse(released(language)).events.length);
  expect(recording.ending).toEqual({ kind: 'finished' });
  const moments = await told(recording);
  // Each program replaces the items of [1, 2, 3] with the total from there on, last first.
  const printing = moments.filter(({ sentence }) => sentence.includes('prints'));
  expect(printing.map(({ states, output }) => [states.at(-1).locals, output])).toMatchObject([
    [{ items: [1, 2, 3], i: 2, rest: 0 }, '3\n'],
    [{ items: [1, 5, 3], i: 1, rest: 3 }, '3\n5\n'],
    [{ items: [6, 5, 3], i: 0, rest: 5 }, '3\n5\n6\n'],
  ]);
  const big = String(2n ** 70n);
  const outer = printing[2].states.slice(0, -1).map(({ locals }) => locals);
  expect(Object.assign({}, ...outer)).toMatchObject(
    {
      python: { node: { next: { cycle: true } }, seen: { 汉: 2, big, set: [null] } },
      javascript: { node: { next: { cycle: true } }, seen: { 汉: big, '</script>': [null] } },
      c: { node: { name: 'ab' }, calls: 4, last: [3] },
      cpp: { text: '</script>!' },
      java: { seen: { 汉: 2 } },
    }[language],
  );
});

const [EXAMPLE] = examplesIn('docs/recordings.md')['The file'];

test('the example in the docs plays as they say', async () => {
  const moments = await told(readFile(EXAMPLE).recording);
  const returning = moments.find(({ sentence }) => sentence.includes('returns'));
  expect(returning.sentence).toContain('grow [1] returns 2 to line 5');
  expect(moments.at(-1).output).toBe('2\n');
  expect(moments.flatMap(({ states }) => states.at(-1)?.locals.items ?? []).at(-1)).toBe(7);
});

const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['the line ends of Windows', (text) => text.replaceAll('\n', '\r\n')],
  ['indentation', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  ['its keys in another order', (text) => JSON.stringify(JSON.parse(text), reversedKeys)],
  ['a field of its own', (text) => text.replace('{', '{"__proto__":{"version":9},"note":1,')],
])('a file that is saved again with %s reads the same', async (_, save) => {
  for (const text of [released('python'), released('c')]) {
    expect(await told(readFile(save(text)).recording)).toEqual(
      await told(readFile(text).recording),
    );
  }
});

const withFields = (fields) => JSON.stringify({ ...JSON.parse(EXAMPLE), ...fields });
const damaged = (part) => ({ kind: 'damaged', part });
const NESTED = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;

test.each([
  ['nothing', '', { kind: 'not-a-recording' }],
  ['null', 'null', { kind: 'not-a-recording' }],
  ['a page', '<script src="towerstep-recordings.js"></script>', { kind: 'not-a-recording' }],
  ['deep nesting', NESTED, { kind: 'not-a-recording' }],
  ['a start without the format', '{"events":[["line",', { kind: 'not-json' }],
  ['half a file', EXAMPLE.slice(0, 300), { kind: 'not-json' }],
  ['a newer file', withFields({ version: 3, events: 0 }), { kind: 'newer', version: 3 }],
  ['no version', withFields({ version: 1.5 }), damaged('version')],
  ['no language', withFields({ language: 'constructor' }), damaged('language')],
  ['no source', withFields({ source: 7 }), damaged('source')],
  ['two endings', withFields({ ending: { kind: 'finished', message: 'x' } }), damaged('ending')],
  ['no events', withFields({ events: {} }), damaged('events')],
])('%s is refused', (_, text, problem) => {
  expect(problemWith(text)).toEqual(problem);
});

test('an oversized file is refused', () => {
  expect(problemWith(EXAMPLE.padEnd(MAX_FILE_BYTES + 1))).toEqual({ kind: 'too-large' });
});

/** The example's main program has begun by its third event. */
const OPENING = JSON.parse(EXAMPLE).events.slice(0, 3);
const withEvents = (json) =>
  withFields({ events: [...OPENING, 'more'] }).replace('"more"', () => json);

test.each([
  ['["line",-1]', 4],
  ['["line",1e300]', 4],
  ['["line",99]', 4],
  ['["line",1,1]', 4],
  ['["toString"]', 4],
  ['["call",2,1,[]]', 4],
  ['["call",1,1,[]]', 4],
  ['["set","x",1e999]', 4],
  ['["set","x",[5]]', 4],
  ['["set","x",{"__proto__":{"word":"x"}}]', 4],
  ['["write",5,0,1]', 4],
  ['["new",0,"list","list",[]],["write",0,0,1]', 5],
  ['["new",0,"list","list",[]],["new",0,"list","list",[]]', 5],
  ['["new",0,"list","list",[]],["set","x",[0,0,{"toString":1}]]', 5],
  ['["return",1],["return",1]', 5],
  ['["return",1],["call",0,1,[]]', 5],
])('the events %s are refused at event %i', (json, number) => {
  expect(problemWith(withEvents(json))).toEqual(damaged(number));
});

test.each([
  ['nesting', `["set","x",${NESTED}]`],
  ['depth', Array(600).fill('["call",0,1,[]]').join()],
  ['definitions', Array(1000).fill(JSON.stringify(OPENING[1])).join()],
  ['calls', Array(250_000).fill('["call",0,1,[]],["throw",1]').join()],
  [
    'moving of cells',
    `["new",0,"list","",[${Array(1e6).fill(0)}]],${Array(20_000).fill('["splice",0,0,1,[]]')}`,
  ],
])('more %s than a program can make is refused', (_, json) => {
  expect(problemWith(withEvents(json))).toEqual(damaged(expect.any(Number)));
});

const ODD_VALUES = [
  ...[-1, 0, 1, 2, 3, 7, 0.5, 2 ** 31, 2 ** 53 - 1, 1e300, null, true, '', 'A', '__proto__'],
  ...['list', 'map', 'record', 'text', 'opaque', 'return', 'throw', 'line', 'n', 'self'],
  ...[[], [0], [1], [1, -1], [0, 99], [[0]], {}, { tuple: [] }, { number: 'x' }, { char: '' }],
  ...[{ call: 1, variable: 'items' }, { call: 99, variable: '' }, JSON.parse('{"__proto__":1}')],
  ...[
    ['cut', 'calls'],
    ['cut', 'output'],
    ['return', 1],
    ['throw', 1],
  ],
];

const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(typeof value === 'object' && value ? placesIn(value) : []),
  ]);

function damage(text, random) {
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const file = JSON.parse(text);
  const { events } = file;
  const [holder, key] = pick(placesIn(file));
  const replace = () => (holder[key] = pick(ODD_VALUES));
  pick([
    replace,
    replace,
    replace,
    () => (Array.isArray(holder) ? holder.splice(key, 1) : Reflect.deleteProperty(holder, key)),
    () => events.splice(below(events.length), 1 + below(3)),
    () => events.splice(below(events.length), 0, pick([pick(events), pick(ODD_VALUES.slice(-4))])),
    () => events.splice(below(events.length)),
  ])();
  return JSON.stringify(file);
}

test('a damaged file is either refused, or plays to its end', async () => {
  const random = randomLcg(12);
  const { text: hanoi } = await liveAndSaved('c', exampleIn('c', 'hanoi'));
  const outcomes = { refused: 0, played: 0 };
  for (const text of [hanoi, ...PROGRAM_LANGUAGES.map(released)]) {
    for (let round = 0; round < (FULL ? 2000 : 80); round++) {
      const broken = damage(text, random);
      if (problemWith(broken)) outcomes.refused++;
      else {
        await expect(told(readFile(broken).recording), broken).resolves.toBeInstanceOf(Array);
        outcomes.played++;
      }
    }
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(100);
}, 300_000);
