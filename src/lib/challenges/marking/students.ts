import { groups, sort } from 'd3';
import type { SubmittedFile } from './files';

export interface Student {
  readonly name: string;
  /** The platform's number for them, or empty. */
  readonly id: string;
  readonly isLate: boolean;
  /** The newest last. Their paths start inside the download. */
  readonly files: readonly SubmittedFile[];
}

/** `Ada Lovelace_1234_assignsubmission_file_`, as a folder or in front of a file's name. */
const MOODLE = /^(.*)_(\d+)_assignsubmission_/;
/** `lovelaceada_LATE_1234_56789_sum-1.py`. Canvas leaves out letters that are not Latin, so a name may be empty. */
const CANVAS = /^(?:(.*?)_)??(late_)?(\d{2,})_(\d{3,})_./i;

const NUMERIC = new Intl.Collator('en', { numeric: true });

function identify(parts: readonly string[]): {
  name: string;
  id: string;
  isLate: boolean;
  upload: number;
} {
  for (const part of parts) {
    const [, fullName, number] = MOODLE.exec(part) ?? [];
    if (number) return { name: fullName || number, id: number, isLate: false, upload: 0 };
    const [, name, late, id, upload] = CANVAS.exec(part) ?? [];
    if (id) return { name: name || id, id, isLate: !!late, upload: Number(upload) };
  }
  const [first = ''] = parts;
  const name =
    parts.length > 1 ? first.replace(/\.zip$/i, '') : first.replace(/( \(\d+\))?\.\w+$/, '');
  return { name, id: '', isLate: false, upload: 0 };
}

/** Without the folders and zips that hold the whole class. */
function withinClass(paths: readonly string[]): string[][] {
  let all = paths.map((path) => path.split('/'));
  const [first] = all;
  const isShared = (depth: number): boolean =>
    all.every((parts) => parts.length > depth + 1 && parts[depth] === first?.[depth]);
  const namesSomeone = (part = ''): boolean => MOODLE.test(part) || CANVAS.test(part);
  let depth = 0;
  while (first && isShared(depth) && !namesSomeone(first[depth])) depth++;
  all = all.map((parts) => parts.slice(depth));
  return all;
}

/** A second upload of `sum.py` is `sum-1.py` or `sum (1).py`, which should come after it. */
const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

export function studentsIn(files: readonly SubmittedFile[]): Student[] {
  const paths = withinClass(files.map(({ path }) => path));
  const named = files.map(({ content }, index) => {
    const parts = paths[index] ?? [];
    return { ...identify(parts), file: { path: parts.join('/'), content } };
  });
  const students = groups(named, ({ id, name }) => id || name).map(([, own]): Student => {
    const inOrder = own.toSorted(
      (a, b) => a.upload - b.upload || NUMERIC.compare(stemOf(a.file.path), stemOf(b.file.path)),
    );
    const { name = '', id = '', isLate = false } = inOrder.at(-1) ?? {};
    return { name, id, isLate, files: inOrder.map(({ file }) => file) };
  });
  return sort(students, (a, b) => NUMERIC.compare(a.name, b.name));
}
