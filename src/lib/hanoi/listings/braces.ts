const HEADERS = {
  java: 'static void hanoi(int n, String source, «String spare, String target»)',
  c: 'void hanoi(int n, char *source, «char *spare, char *target»)',
  cpp: 'void hanoi(int n, string source, «string spare, string target»)',
  javascript: 'function hanoi(n, source, «spare, target»)',
};

export type Dialect = keyof typeof HEADERS;

/** The four languages with braces can share the body of `hanoi`. */
export function inBraces(body: string | ((dialect: Dialect) => string)): Record<Dialect, string> {
  const source = (dialect: Dialect): string =>
    `${HEADERS[dialect]} { @hanoi${typeof body === 'string' ? body : body(dialect)}\n}`;
  return {
    java: source('java'),
    c: source('c'),
    cpp: source('cpp'),
    javascript: source('javascript').replaceAll(' == ', ' === '),
  };
}
