import type { Util } from '../bridge';

type Column = readonly [heading: string, cells: readonly (string | undefined)[]];

const isObject = (value: unknown): value is object => Object(value) === value;

function columnsOf(data: object, wanted: string[] | undefined, util: Util): Column[] {
  function text(value: unknown): string {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return util.inspect(value, {
      depth: isLarge ? -1 : 0,
      maxArrayLength: 3,
      breakLength: Infinity,
    });
  }
  if (data instanceof Map || data instanceof Set) {
    const keys: Column[] = data instanceof Map ? [['Key', [...data.keys()].map(text)]] : [];
    const values = [...data.values()].map(text);
    return [['(iteration index)', [...values.keys()].map(String)], ...keys, ['Values', values]];
  }
  const fields: Record<string, string[]> = Object.create(null);
  const values: string[] = [];
  Object.values(data).forEach((row, index) => {
    if (!wanted && !isObject(row)) values[index] = text(row);
    for (const key of wanted ?? (isObject(row) ? Object.keys(row) : [])) {
      const isThere = isObject(row) && Object.hasOwn(row, key);
      (fields[key] ??= [])[index] = isThere ? text(Reflect.get(row, key)) : '';
    }
  });
  const last: Column[] = values.length > 0 ? [['Values', values]] : [];
  return [['(index)', Object.keys(data)], ...Object.entries(fields), ...last];
}

/** What `console.table` prints. */
export function tableOf(data: object, wanted: string[] | undefined, util: Util): string {
  const columns = columnsOf(data, wanted, util);
  const widthOf = (cell = ''): number => util.getStringWidth(cell);
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), widthOf(heading)),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const row = (cells: (string | undefined)[]): string =>
    `│ ${cells.map((cell = '', index) => cell + ' '.repeat((widths[index] ?? 0) - widthOf(cell))).join(' │ ')} │`;
  return [
    rule('┌', '┬', '┐'),
    row(columns.map(([heading]) => heading)),
    rule('├', '┼', '┤'),
    ...(columns[0]?.[1] ?? []).map((_, index) => row(columns.map(([, cells]) => cells[index]))),
    rule('└', '┴', '┘'),
  ].join('\n');
}
