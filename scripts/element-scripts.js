// The elements' scripts are one build, cut into chunks, so that each can use what another has loaded.
// Modules load neither from file:// nor across origins, so each chunk is wrapped as a classic script.
import { createHash } from 'node:crypto';

/** Runs in the page. Scripts of one build keep their chunks in one table. */
function start(chunks, entry, files) {
  const first = document.currentScript;
  function require(name) {
    const chunk = chunks[name];
    const give = (key, get) => Object.defineProperty(chunk.exports, key, { get });
    if (!chunk.exports) chunk((chunk.exports = {}), require, load, give);
    return chunk.exports;
  }
  function fetchScript(file) {
    return new Promise((resolve, reject) => {
      const script = document.createElement('script');
      const from = first?.src || location.href;
      script.src = URL.parse(file, from) ?? file;
      script.nonce = first?.nonce ?? '';
      // A page that a host sends in the script's place loads too, but brings no chunk.
      script.onerror = script.onload = () => {
        chunks[file] = undefined;
        if (Object.keys(files).some((name) => files[name] === file && chunks[name])) resolve();
        else reject(new Error(script.src));
      };
      document.head.append(script);
    });
  }
  async function load(name) {
    if (!chunks[name]) await (chunks[files[name]] ??= fetchScript(files[name]));
    return require(name);
  }
  require(entry);
}

/** A chunk's script is named for the folder, or else the file, that it starts from. */
const fileOf = ({ facadeModuleId: path }) =>
  `towerstep-${/([^/]+)\/(?:board|index)\.ts$|([^/]+)\.ts$/.exec(path).slice(1).join('')}.js`;

const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(("[^"]+")\)\)/g;
const EXPORT =
  /Object\.defineProperty\(exports,("[\w$]+"),\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g;
/** An HTML parser would change one of these in a script that is inline. */
const CONTROL = /(?![\t\n])\p{Cc}/gu;

function bodyOf({ code, dynamicImports, fileName }) {
  const body = code
    .replace(LAZY_REQUIRE, 'load($1)')
    .replace(EXPORT, 'give($1,()=>$2)')
    .replace(CONTROL, (sign) => `\\x${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  const missed = dynamicImports.find((name) => !body.includes(`load("./${name}")`));
  if (missed)
    throw new Error(`The bundler's way of importing ${missed} in ${fileName} is not known.`);
  return body;
}

/** Each script's name and text. `entries` gives the names of those that start by themselves. */
export function classicScripts(output, entries, minify) {
  const all = output.filter(({ type }) => type === 'chunk');
  const named = (name) => all.find(({ fileName }) => fileName === name);
  const keyOf = ({ fileName }) => `./${fileName}`;
  function needs(chunk) {
    const needed = new Set([chunk]);
    for (const { imports } of needed) for (const name of imports) needed.add(named(name));
    return needed;
  }
  /** What is sure to be there by the time that a chunk is asked for. */
  function loadedBefore(chunk) {
    const askers = all.filter(({ dynamicImports }) => dynamicImports.includes(chunk.fileName));
    const [first = [], ...others] = askers.map((asker) => [
      ...needs(asker),
      ...loadedBefore(asker),
    ]);
    return first.filter((one) => others.every((loaded) => loaded.includes(one)));
  }

  const build = createHash('sha256').update(all.map(({ code }) => code).join());
  const table = `(self.towerstep_${build.digest('hex').slice(0, 8)}??={})`;
  const lazy = all.filter(({ isDynamicEntry }) => isDynamicEntry);
  const files = Object.fromEntries(lazy.map((chunk) => [keyOf(chunk), fileOf(chunk)]));
  const define = (chunk) =>
    `${table}["${keyOf(chunk)}"]??=(exports,require,load,give)=>{"use strict";${bodyOf(chunk)}\n};`;

  return [...all.filter(({ isEntry }) => isEntry), ...lazy].map((chunk) => {
    const loaded = chunk.isEntry ? [] : loadedBefore(chunk);
    const text = [...needs(chunk)].filter((one) => !loaded.includes(one)).map(define);
    if (!chunk.isEntry) return [fileOf(chunk), text.join('')];
    const starting = minify(`(${start})(${table},"${keyOf(chunk)}",${JSON.stringify(files)});`);
    return [entries[chunk.name], text.join('') + starting];
  });
}
