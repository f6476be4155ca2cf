// Chooses a style. Each choice is made among the options that the earlier ones leave open.
import { LANGUAGES } from './languages/index.js';
import { NAMES, ORDERS } from './names.js';
import { NUMBERINGS } from './numbering.js';
import { PEGS } from './pegs.js';
import { PHRASES } from './phrases.js';
import { BASES } from './plan.js';

const when = (condition, ...options) => (condition ? options : []);
const isScript = ({ language }) => ['python', 'javascript'].includes(language);
const hasTuples = ({ items }) => ['pairs', 'triples'].includes(items);

/** An option that is listed twice is twice as likely. */
export function chooseStyle(random) {
  const style = {};
  function choose(key, options) {
    style[key] = options[Math.floor(random() * options.length)];
  }
  choose('language', Object.keys(LANGUAGES));
  choose('disks', [2, 3, 3, 3, 3, 4]);
  for (const stage of [chooseEffect, chooseSize, choosePegs, chooseShape, chooseWords]) {
    stage(style, choose);
  }
  return style;
}

function chooseEffect(style, choose) {
  choose('effect', [
    ...['printed', 'printed', 'printed', 'stored', 'stored', 'stored'],
    ...['returned', 'returned', 'collected', ...when(isScript(style), 'yielded')],
  ]);
  if (style.effect === 'printed') choose('route', ['direct', 'direct', 'helper', 'pieces']);
  else if (style.effect === 'stored') chooseStorage(style, choose);
  else chooseItems(style, choose);
}

function chooseStorage(style, choose) {
  choose('storage', [...Object.keys(LANGUAGES[style.language].storages), 'positions']);
  const { storage } = style;
  if (storage === 'positions') return choose('shown', ['nothing', 'final state']);
  const hasTwoEnds = storage === 'stacks' && style.language !== 'cpp';
  if (hasTwoEnds || ['lists', 'objects'].includes(storage)) choose('top', ['last', 'first']);
  choose('reach', ['indexed', ...when(storage !== 'table', 'passed', 'passed')]);
  const hasNames = style.reach === 'indexed' || storage === 'objects';
  choose('shown', ['nothing', 'final state', ...when(hasNames, 'moves')]);
  choose('route', ['helper', ...when(style.shown !== 'moves', 'direct')]);
}

function chooseItems(style, choose) {
  const { effect, language } = style;
  choose('items', [
    ...['pairs', 'triples', ...when(language !== 'c', 'strings')],
    ...when(effect !== 'yielded', 'text'),
  ]);
  const isText = style.items === 'text';
  if (effect === 'returned') {
    const canAdd = isScript(style) || (isText && language !== 'c');
    choose('joining', ['accumulated', ...when(canAdd, 'expression', 'extended')]);
  }
  if (effect === 'collected') {
    choose('reach', ['global', ...when(!isText && language !== 'c', 'passed')]);
  }
  choose('shown', [
    ...['moves', 'moves', 'moves', ...when(!isText && isScript(style), 'whole list')],
    ...when(!isText && effect !== 'collected', 'count'),
  ]);
}

function chooseSize(style, choose) {
  const { effect, storage, items } = style;
  const named = Object.keys(NUMBERINGS);
  if (storage === 'positions') choose('labels', ['from 0', 'largest is 0']);
  else if (items === 'pairs') choose('labels', ['unnamed']);
  else {
    const mayOmit = effect !== 'stored' && items !== 'triples';
    choose('labels', ['from 1', 'from 1', ...named, ...when(mayOmit, 'unnamed', 'unnamed')]);
  }
  choose('size', ['count', 'count', 'count', 'count', 'index', 'depth from 0', 'depth from 1']);
  choose('sizePlace', ['first', 'first', 'last']);

  const movesNameDisks = effect !== 'stored' || storage === 'positions';
  style.globalTotal =
    style.size.startsWith('depth') || (movesNameDisks && style.labels.startsWith('largest'));
  const canPrompt = style.language === 'javascript' && style.size === 'count';
  choose('given', [
    ...['constant', ...when(!style.globalTotal, 'literal', 'literal')],
    ...when(storage !== 'positions', 'input'),
    ...when(canPrompt && effect !== 'stored', 'prompt text', 'prompt text'),
  ]);
}

function choosePegs(style, choose) {
  const isStored = style.effect === 'stored';
  const areIndices =
    style.storage === 'table' || (isStored && style.reach === 'indexed' && !isScript(style));
  choose('pegs', areIndices ? ['0-2', 'numbers as letters'] : ['letters', ...Object.keys(PEGS)]);
  const areNumbers = PEGS[style.pegs].type === 'int' && !(isStored && style.reach === 'passed');
  choose('order', [
    ...Object.keys(ORDERS).filter((order) => areNumbers || order !== 'computed spare'),
    ...['source, spare, target', 'source, target, spare'],
  ]);
  choose('goal', ['third', 'third', 'second']);
}

function chooseShape(style, choose) {
  const { effect, storage, labels, items } = style;
  // A call for one disk cannot tell which disk it moves.
  const mayCallForOne = labels === 'unnamed' || (effect === 'stored' && storage !== 'positions');
  choose(
    'base',
    Object.keys(BASES).filter((base) => mayCallForOne || base !== 'call for one'),
  );
  choose('comparison', ['usual', 'usual', 'other']);
  choose('baseDisk', ['literal', 'parameter']);
  choose('names', Object.keys(NAMES));
  const isFresh = effect === 'returned' || effect === 'yielded';
  choose('again', [
    ...Array(6).fill('no'),
    ...(effect === 'stored' ? ['back'] : ['same size', ...when(!style.globalTotal, 'other size')]),
    ...when(isFresh && items !== 'text', 'to count', 'to count'),
  ]);
}

function chooseWords(style, choose) {
  choose('speech', [...Array(6).fill('English'), ...Object.keys(PHRASES)]);
  choose('formatting', ['template', 'joined']);
  const phrases = PHRASES[style.speech];
  const isWordedApart = style.effect === 'stored' || hasTuples(style);
  const printsMoves = !isWordedApart || style.shown === 'moves';
  const canNumber = printsMoves && !['expression', 'extended'].includes(style.joining);
  const wordings = phrases.moves.filter(
    (wording) =>
      wording.includes('{disk}') === (style.labels !== 'unnamed') &&
      (canNumber || !wording.includes('{step}')) &&
      !(isWordedApart && wording.includes('{spare}')),
  );
  choose('wording', wordings);
  const alike = wordings.filter(
    (other) => other.includes('{step}') === style.wording.includes('{step}'),
  );
  const mayDiffer = !isWordedApart && style.route !== 'helper' && style.base.startsWith('one');
  choose('baseWording', [...alike.map(() => style.wording), ...when(mayDiffer, ...alike)]);

  const isSilent = ['nothing', 'final state'].includes(style.shown);
  for (const key of ['heading', 'total', 'closing']) {
    choose(key, [...phrases[key].map(() => ''), ...when(!isSilent, ...phrases[key])]);
  }
}
