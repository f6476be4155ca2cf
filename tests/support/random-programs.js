// Seeded programs that print random expressions in random formats. They have no undefined
// behaviour, but for signed overflow, which gcc wraps when it does not optimise.
import { randomLcg } from 'd3';

const LINES = 250;

const C_TYPES = {
  wholes: [
    'char',
    'unsigned char',
    'short',
    'unsigned short',
    'int',
    'unsigned',
    'long long',
    'unsigned long long',
  ],
  long: 'long long',
};
const TYPES = {
  c: C_TYPES,
  cpp: C_TYPES,
  java: { wholes: ['byte', 'char', 'short', 'int', 'long'], long: 'long' },
};

const WHOLES = [
  '0',
  '1',
  '-1',
  '7',
  '-13',
  '100',
  '127',
  '255',
  '-32768',
  '65535',
  '2147483647',
  '-2147483647',
  '0x7f3a',
  '017',
  "'z'",
  '5000000000L',
  '-9223372036854775807L',
  '1234567890123456789L',
];
const REALS = [
  '0.0',
  '0.5',
  '2.5',
  '-1.5',
  '0.125',
  '0.1',
  '3.14159',
  '-0.0004',
  '1e7',
  '123456.789',
  '9.9999995',
  '1e-5',
  '1.5e21',
  '0.3f',
  '16777217.0f',
  '999999.5',
];

export const GENERATED = ['c', 'cpp', 'java'].flatMap((language) =>
  [1, 2, 3, 4].map((seed) => ({
    language,
    seed,
    file: `tests/programs/generated/${language}-${seed}.out`,
  })),
);

export function randomProgram(language, seed) {
  const random = randomLcg(seed * 7919 + language.length);
  const pick = (...items) => items[Math.floor(random() * items.length)];
  const { wholes, long } = TYPES[language];
  const isJava = language === 'java';
  const variables = [...wholes, ...wholes].map((type, index) => [
    type,
    `w${index}`,
    pick(...WHOLES),
  ]);
  const reals = ['float', 'double', 'float', 'double'].map((type, index) => [
    type,
    `r${index}`,
    pick(...REALS),
  ]);

  const test = (depth) =>
    pick(
      () => `${whole(depth)} ${pick('<', '>', '<=', '>=', '==', '!=')} ${pick(whole, real)(depth)}`,
      () =>
        `${pick(...variables)[1]} < ${pick(...variables)[1]} ${pick('&&', '||')} ${pick(...variables)[1]} > ${whole(depth)}`,
    )();

  function whole(depth) {
    if (depth === 0)
      return pick(pick(...variables)[1], pick(...variables)[1], `(${pick(...WHOLES)})`);
    const [a, b] = [whole(depth - 1), whole(depth - 1)];
    return pick(
      () => `(${a} ${pick(...'+-*&|^')} ${b})`,
      () => `(${a} ${pick(...'+-*')} ${b} ${pick(...'+-*')} ${whole(0)})`,
      () => `(${a} ${pick(...'/%')} ${pick('', '-')}((${b} & 63) + 2))`,
      () => `(${a} ${pick('<<', '>>', isJava ? '>>>' : '>>')} (${b} & ${isJava ? 127 : 15}))`,
      () => `(${pick(...'-~+')}${a})`,
      () => `((${pick(...wholes)}) ${a})`,
      () =>
        isJava ? `((${pick(...wholes)}) ${real(depth - 1)})` : `((int) ((${a} & 1023) / -7.5))`,
      () => `(${test(depth - 1)} ? ${a} : ${b})`,
    )();
  }

  function real(depth) {
    if (depth === 0) return pick(pick(...reals)[1], `(${pick(...REALS)})`);
    return pick(
      () => `(${real(depth - 1)} ${pick(...'+-')} ${pick(whole, real)(depth - 1)})`,
      () => `(${real(depth - 1)} * (${whole(0)} % 100))`,
      () => `(${real(depth - 1)} / ((${whole(depth - 1)} & 255) + 1))`,
      () => `((${pick('float', 'double')}) ${whole(depth - 1)})`,
      () => `(-${real(depth - 1)})`,
    )();
  }

  const width = () => pick('', '', '3', '9', '14');
  const places = () => pick('', '.0', '.1', '.2', '.6', '.11');
  const flags = (...others) => {
    const wide = width();
    return `%${pick('', ...others)}${wide && pick('', '-', '0')}${wide}`;
  };
  const printf = (format, value) =>
    `${isJava ? 'System.out.' : ''}printf("[${format}]\\n", ${value});`;
  const changed = () => {
    const [, name] = pick(...variables);
    return (
      pick(`${name} ${pick(...'+-*^')}= ${whole(1)};`, `${name}${pick('++', '--')};`) +
      ` ${show(name)}`
    );
  };
  const show = (value) =>
    ({
      c: printf('%lld', `(long long) ${value}`),
      cpp: `cout << +${value} << endl;`,
      java: `System.out.println("" + (${value} + 0));`,
    })[language];

  const printfLines = [
    () => printf(`${flags('+', ' ')}${pick('', '.5')}${pick(...'di')}`, `(int) ${whole(2)}`),
    () => printf(`${flags('#')}${pick('', 'h', 'hh')}${pick(...'uxXo')}`, `(unsigned) ${whole(2)}`),
    () => printf(`${flags('+')}ll${pick(...'dux')}`, `(long long) ${whole(3)}`),
    () => printf(`${flags('+', ' ')}${places()}${pick(...'feEgG')}`, real(2)),
    () =>
      printf(
        `%${pick('', '-')}${width()}${places()}s|%3c`,
        `"towers", 'A' + (int) (${whole(1)} & 15)`,
      ),
  ];
  const streamLines = [
    () =>
      `cout << ${pick('fixed', 'scientific', 'defaultfloat', 'defaultfloat')} << setprecision(${pick(0, 2, 6, 12, 17)}) << ${real(2)} << endl;`,
    () =>
      `cout << ${pick('left', 'right')} << setfill('${pick(...' .0')}') << setw(${pick(0, 4, 12)}) << +${whole(2)} << '|' << endl;`,
    () =>
      `cout << ${pick('boolalpha', 'noboolalpha')} << (${test(1)}) << ' ' << sizeof(${whole(2)}) << ' ' << to_string(${real(1)}) << endl;`,
  ];
  const javaLines = [
    () => printf(`${flags('+', ' ', ',')}d`, `(${long}) ${whole(3)}`),
    () => printf(`${flags()}${pick(...'xXo')}`, `(${pick('int', 'long', 'byte')}) ${whole(2)}`),
    () => printf(`${flags('+', ',')}${places()}f`, `(double) ${real(2)}`),
    () => printf(`${flags('+')}${places()}e`, `(double) ${real(1)}`),
    () => printf(`%${pick('', '-7', '9')}${places()}s|%b`, `"towers", ${test(1)}`),
    () =>
      `System.out.println(${pick(...REALS)} * ${pick(1, 3, 10, 1000)} + " " + (${whole(1)} % 1000) / 8.0);`,
    () => `System.out.println(Math.pow(2, (${whole(1)}) & 127) * ${pick(1, 3, '1e-9')});`,
    () => `System.out.println(1 + 2 + "a" + 1 + 2 + (char) ('a' + (${whole(1)} & 7)) + ('a' + 1));`,
  ];
  const own = {
    c: printfLines,
    cpp: [...streamLines, ...streamLines, ...printfLines],
    java: javaLines,
  }[language];

  const body = [
    ...[...variables, ...reals].map(
      ([type, name, value]) => `${type} ${name} = (${type}) (${value});`,
    ),
    ...Array.from({ length: LINES }, () => pick(...own, changed, () => show(whole(3)))()),
  ].join('\n');
  if (isJava) return `class Main { public static void main(String[] args) {\n${body}\n} }`;
  const headers =
    language === 'c' ? '' : '#include <iostream>\n#include <iomanip>\nusing namespace std;\n';
  return `#include <stdio.h>\n${headers}int main() {\n${body}\n}`;
}
