import { languageOfFile } from '$lib/engines/languages';
import type { Program } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import { csvFormatRows, groups, sort } from 'd3';
import type { Checker, Result, ResultKind } from '../check';
import { foldedName } from '../harness/entry';
import type { SubmittedFile, Unreadable } from './files';
import type { Student } from './students';

/** Marking has less patience than Check, because a class has many endless loops. */
export const MARKING_SECONDS = 2;

/** One student's answer to one challenge, or one of their files that was not marked. It holds no recording, so it is small. */
export interface Row {
  readonly student: Student;
  /** Absent where nothing was handed in for the challenge. */
  readonly file?: SubmittedFile;
  readonly checker?: Checker;
  readonly program?: Pick<Program, 'language' | 'source'>;
  readonly result: ResultKind | 'missing' | 'unreadable' | 'superseded' | 'unused';
  readonly passed?: number;
  readonly call?: string;
  readonly line?: number;
  /** Why it was not run. */
  readonly obstacle?: Unreadable | 'language';
  /** What the checker said, in the language of the time. */
  readonly said?: string;
}

function programOf({ path, content }: SubmittedFile): Row['program'] {
  const language = languageOfFile(path);
  return language && 'source' in content ? { language, source: content.source } : undefined;
}

function names(file: SubmittedFile, { challenge }: Checker): boolean {
  const program = programOf(file);
  const words =
    (program && maskedSource(program.source, program.language).match(/[\p{L}\p{N}_$]+/gu)) || [];
  return words.some((word) => foldedName(word) === foldedName(challenge.functionName));
}

/** A test file names the function too, and only calls it. */
const isTest = ({ path }: SubmittedFile): boolean =>
  /(^|[/_])test_[^/]*$|(_test|\.test|Tests?)\.\w+$/.test(path);

type Describe = (result: Result, checker: Checker, program: NonNullable<Row['program']>) => string;

/** A row for each challenge, from the newest file that has its function, and then one for each file that is left. */
export async function markStudent(
  student: Student,
  checkers: readonly Checker[],
  describe: Describe,
): Promise<Row[]> {
  const { files } = student;
  const rows: Row[] = [];
  for (const checker of checkers) {
    const naming = files.filter((one) => names(one, checker));
    // A file that answers no challenge may be a failed try at this one.
    const spare = files.filter(
      (one) => !isTest(one) && !checkers.some((other) => names(one, other)),
    );
    const isOnlyOpen = checkers.every(
      (other) => other === checker || files.some((one) => names(one, other)),
    );
    const fallback =
      isOnlyOpen || spare.length === files.length
        ? (spare.findLast(programOf) ?? (files.some(programOf) ? undefined : spare.at(-1)))
        : undefined;
    const file = naming.findLast((one) => !isTest(one)) ?? naming.at(-1) ?? fallback;
    if (!file) {
      rows.push({ student, checker, passed: 0, result: 'missing' });
      continue;
    }
    const [program, row] = [programOf(file), { student, file, checker, passed: 0 }];
    if (!program)
      rows.push({
        ...row,
        result: 'unreadable',
        obstacle: 'unreadable' in file.content ? file.content.unreadable : undefined,
      });
    else if (!checker.challenge.languages.includes(program.language))
      rows.push({ ...row, result: 'unsupported', obstacle: 'language' });
    else {
      const result = await checker.check(program);
      const { kind, passed, callText, line } = result;
      rows.push({
        ...row,
        program,
        result: kind,
        passed,
        call: callText,
        line,
        said: describe(result, checker, program),
      });
    }
  }
  const left = files.filter((file) => !rows.some((row) => row.file === file));
  return [
    ...rows,
    ...left.map((file): Row => {
      if ('unreadable' in file.content)
        return { student, file, result: 'unreadable', obstacle: file.content.unreadable };
      return {
        student,
        file,
        result:
          !isTest(file) && checkers.some((checker) => names(file, checker))
            ? 'superseded'
            : 'unused',
      };
    }),
  ];
}

/** The mistakes that are alike, the largest group first. */
export function mistakesIn(rows: readonly Row[]): [Row, ...Row[]][] {
  const failed = rows.filter(({ program, result }) => program && result !== 'passed');
  const alike = groups(failed, ({ checker, result, call, line, said }) =>
    // With no call to show, only the same message makes the same mistake.
    JSON.stringify([checker?.challenge.name, result, call ?? [!line, said?.replace(/\d+/g, '')]]),
  );
  return sort(
    alike.map(([, own]) => own as [Row, ...Row[]]),
    ({ length }) => -length,
  );
}

const COLUMNS = 'student,id,file,challenge,passed,cases,result,call,line';

/** A spreadsheet would take such a cell for a formula. */
const asText = (cell: string | number = ''): string =>
  `${cell}`.replace(/^\s*[=+\-@＝＋－＠]|^[\t\r]/, "'$&");

/** With the byte order mark by which a spreadsheet knows UTF-8. */
export function csvOf(rows: readonly Row[]): string {
  const cells = rows.map(({ student, file, checker, passed, result, call, line }) =>
    [
      student.name,
      student.id,
      file?.path,
      checker?.challenge.name,
      passed,
      checker?.challenge.cases.length,
      result,
      call,
      line,
    ].map((cell) => asText(cell)),
  );
  return `\ufeff${csvFormatRows([COLUMNS.split(','), ...cells])}\n`;
}
