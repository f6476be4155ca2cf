const COLOURS = {
  blue: '6495ed',
  orange: 'ffa500',
  pink: 'ff00af',
  red: 'df0030',
  green: '28ae7b',
  gray: '808080',
  purple: '9d38bd',
  kaBlue: '314453',
  kaGreen: '71b307',
};

/** `\blueA` is the first blue, `\blueB` the second, and so on. */
const SHADES = {
  blue: 'ccfaff 80f6ff 63d9ea 11accd 0c7f99',
  teal: '94fff5 26edd5 01d1c1 01a995 208170',
  green: 'b6ffb0 8af281 74cf70 1fab54 0d923f',
  gold: 'ffd0a9 ffbb71 ff9c39 e07d10 a75a05',
  red: 'fca9a9 ff8482 f9685d e84d39 bc2612',
  maroon: 'ffbde0 ff92c6 ed5fa6 ca337c 9e034e',
  purple: 'ddd7ff c6b9fc aa87ff 7854ab 543b78',
  mint: 'f5f9e8 edf2df e0e5cc',
  gray: 'f6f7f7 f0f1f2 e3e5e6 d6d8da babec2 888d93 626569 3b3e40 21242c',
};

const shades = Object.entries(SHADES).flatMap(([name, hexes]) =>
  hexes.split(' ').map((hex, index) => [name + 'ABCDEFGHI'.charAt(index), hex]),
);

/** Commands that KaTeX has and Temml lacks, so that maths written for either can be built. */
export const KATEX_MACROS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    [...Object.entries(COLOURS), ...shades].map(([name, hex]) => [
      `\\${name}`,
      `\\textcolor{##${hex}}{#1}`,
    ]),
  ),
  '\\KaTeX': '\\text{KaTeX}',
  '\\href': '\\@secondoftwo',
  '\\url': '\\texttt{#1}',
  '\\htmlData': '\\@secondoftwo',
  '\\htmlClass': '\\@secondoftwo',
  '\\htmlId': '\\@secondoftwo',
  '\\htmlStyle': '\\@secondoftwo',
  '\\overlinesegment': '\\overline',
  '\\underlinesegment': '\\underline',
  '\\xrightleftarrows': '\\xtofrom',
  '\\xrightequilibrium': '\\xrightleftharpoons',
  '\\xleftequilibrium': '\\xrightleftharpoons',
  '\\simcolon': '\\mathrel{\\sim:}',
  '\\simcoloncolon': '\\mathrel{\\sim::}',
  '\\approxcolon': '\\mathrel{\\approx:}',
  '\\approxcoloncolon': '\\mathrel{\\approx::}',
  '\\minuso': '\\mathbin{⦵}',
  '\\textcopyright': '\\text{©}',
  '\\textregistered': '\\text{®}',
  '\\message': '\\@firstoftwo{}',
  '\\errmessage': '\\@firstoftwo{}',
  '\\show': '\\@firstoftwo{}',
  // Temml has commands of its own, such as \abs, and would refuse a formula that defines one.
  '\\newcommand': '\\def#1{}\\renewcommand{#1}',
};

const literal = (text: string): string =>
  text.replace(/\\?([#$%&_{}])|[\\^~]/g, (sign, plain) =>
    plain ? `\\${plain}` : `\\char${sign.charCodeAt(0)}{}`,
  );

/** What KaTeX allows in more places than Temml does, each with a form that Temml takes. */
const REWRITES: readonly (readonly [RegExp, (...found: string[]) => string])[] = [
  // An address is not TeX. A picture was never shown, so its description or its name stands for it.
  [
    /(\\url|\\href)\s*\{([^{}]*)\}/g,
    (_, command, address = '') => `${command}{${literal(address)}}`,
  ],
  [
    /\\includegraphics\s*(?:\[([^\]]*)\])?\s*(?:\{([^{}]*)\})?/g,
    (_, options = '', address = '') => {
      const name = /\balt\s*=([^,]*)/.exec(options)?.[1] ?? address.replace(/.*\//, '');
      return `\\text{[${literal(name.trim())}]}`;
    },
  ],
  // A colour loses its opacity.
  [
    /(?<=color(?:box)?\s*(?:\{[^{}]*\}\s*)?\{#)(?:[\da-f]{4}){1,2}(?=\})/gi,
    (hex = '') => hex.slice(0, (hex.length * 3) / 4),
  ],
  [/\\(Braket|Set|set)\s*\{\}/g, (command = '') => command.replace('{}', '{{}}')],
  [/\\[bB]igg?[lmr]?\s*\{\}/g, () => '{}'],
  [/\\not(?=\s*(?:$|[}^_&]))/g, () => '\\not{}'],
  [
    /(?<=(?:[^\\][_^]|\\sqrt)\s*)\\(?:surd|notni|[a-zA-Z]*[cC]olon[a-z]*|d{3,4}ot\s*\{[^{}]*\})(?![a-zA-Z])/g,
    (command) => `{${command}}`,
  ],
  // Inside \text, these have to be maths again.
  [/\\(?:dots[co]?|copyright)(?![a-zA-Z])|[∱∲⊕⨃-⨚]/g, (sign) => `\\TextOrMath{$${sign}$}{${sign}}`],
  [/\\(?:boxed|hbox)\s*\{(?:[^{}]|\{[^{}]*\})*\}/g, (box) => `\\TextOrMath{$${box}$}{${box}}`],
];

export const withoutKatexForms = (tex: string): string =>
  REWRITES.reduce((text, [form, rewrite]) => text.replace(form, rewrite), tex);
