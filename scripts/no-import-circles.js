// An ESLint rule. The published ones pass over `import type`, and a circle of types tangles too.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

function fileOf(specifier, importer) {
  const path = specifier.startsWith('$lib/')
    ? resolve('src/lib', specifier.slice('$lib/'.length))
    : specifier.startsWith('.') && resolve(dirname(importer), specifier);
  if (!path) return undefined;
  return [`${path}.ts`, `${path}/index.ts`, path].find((file) => existsSync(file));
}

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(
      file,
      importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []),
    );
  }
  return known.get(file);
}

/** A chain of imports from one file to another, if there is one. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
}

export const noImportCircles = {
  create: (context) => ({
    'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]'(node) {
      const imported = fileOf(node.source.value, context.filename);
      const circle = imported && chain(imported, context.filename);
      if (!circle) return;
      const names = circle.map((file) => relative('src', file));
      context.report({ node, message: `Import circle: ${names.join(' → ')}` });
    },
  }),
};
