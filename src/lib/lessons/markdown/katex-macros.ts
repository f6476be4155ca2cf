const COLOURS = {
  blue: '6495ed',
  orange: 'ffa500',
  pink: 'ff00af',
  red: 'df0030',
  green: '28ae7b',
  gray: '808080',
  purple: '9d38bd',
};

/** Commands that KaTeX has and Temml lacks, so that maths written for either can be built. */
export const KATEX_MACROS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries(COLOURS).map(([name, hex]) => [`\\${name}`, `\\textcolor{##${hex}}{#1}`]),
  ),
  '\\KaTeX': '\\text{KaTeX}',
  '\\href': '\\@secondoftwo',
  '\\url': '\\texttt{#1}',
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
};
