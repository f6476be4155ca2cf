import { LACKING_HEADERS } from './c/preprocess';
import { ProgramError, unsupported } from './core/errors';

/** We know the name of every class in these, whether or not we have it. */
const KNOWN_PACKAGES = /^java\.(lang|util|io|math)$/;

function lackingImport(source: string, message: string): string | undefined {
  const [, name] = /^“([A-Z]\w*)” has not been declared\.$/.exec(message) ?? [];
  const isFrom = ([, home = '', last]: RegExpExecArray): boolean =>
    last === name || (last === '*' && !KNOWN_PACKAGES.test(home));
  const imports = [...source.matchAll(/\bimport\s+(javax?\.[\w.]+)\.(\w+|\*)\s*;/g)];
  return imports.some(isFrom) ? name : undefined;
}

function lackingHeader(source: string): string | undefined {
  const header = [...source.matchAll(/#\s*include\s*[<"](.+?)[>"]/g)].find(([, name = '']) =>
    LACKING_HEADERS.test(name),
  );
  return header && `<${header[1]}>, unless this line has a mistake`;
}

/** Checks a program. A fault is not blamed on it if it may come of an import or a header that we lack. */
export function doubtingWhatWeLack<T>(source: string, isJava: boolean, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ProgramError) || error.kind !== 'error') throw error;
    const lacking = isJava ? lackingImport(source, error.message) : lackingHeader(source);
    if (lacking) unsupported(lacking, error.line);
    throw error;
  }
}
