import { FIELDS, FORMATS } from '$lib/hanoi/formats';
import { SOLVERS } from '$lib/hanoi/solvers';
import { MAX_DISKS } from '$lib/hanoi/tower';
import type { Parser } from '$lib/settings/parsers';
import { hanoiWordsFor } from '$lib/hanoi/words';

const en = hanoiWordsFor('en');

export const DEFAULT_PORT = 8364;

export const HELP = `Towerstep shows recursion one step at a time, with the Tower of Hanoi.

Usage:
  towerstep [serve] [options]    Serve the site
  towerstep serve LESSON.md      Preview a lesson, and reload it when it is saved
  towerstep build LESSON.md      Make a lesson into one page that needs no network.
                                 Its programs are run, with your rights.
  towerstep moves [N] [options]  Print the moves for N disks (0 to ${MAX_DISKS}), one a line.
                                 Without N, read it from standard input.
  towerstep check [FILE]         Judge the moves that a program printed.
                                 Without FILE, read standard input.
  towerstep record FILE          Run your own Python, JavaScript, C, C++ or Java program,
                                 with your rights, and save a recording for a page to play.
  towerstep site FOLDER          Write the whole site to a folder, for any static host

Options for serve:
  --port PORT     Default ${DEFAULT_PORT}, or any free port if that is taken. 0 picks a free one.
  --host ADDRESS  Default 127.0.0.1, this computer only. 0.0.0.0 opens it to the network.

Options for build:
  -o, --output FILE  Default the lesson's name, with .html or .zip.
  --scorm         Make a SCORM 1.2 zip, which reports completion and score.
  --lang TAG      The lesson's language, such as en or zh. Also for serve.
  --site ADDRESS  Where Towerstep is published, for “Edit this program”. Also for serve.

Options for record:
  --input FILE    What the program reads. Default nothing. - is standard input.
  -o, --output FILE  Default the program's name, with .towerstep.json. - is standard output.
  --html          Write a page that plays it and needs no network, in place of the recording.

Options for moves:
  --solver NAME   ${SOLVERS.map(({ name }) => name).join(', ')}
  --pegs NAMES    Left to right, such as "a,b,c". Default A,B,C.
  --from PEG      Default the first peg.
  --to PEG        Default the last peg that is not --from.
  --disks N       The same as N.
  --format F      A template with any of ${FIELDS.map((field) => `{${field}}`).join(' ')}, or:
${[...FORMATS].map(([name, template]) => `                    ${name.padEnd(10)}${template}`).join('\n')}
  --skip K        Leave out the first K moves. "1,000,000" and "2^63" both work.
  --count M       Print at most M moves.

Options for check, which works out whatever is left out:
  --disks N       How many disks the tower has.
  --from PEG      Where it starts.
  --to PEG        Where it must end.
  --json          Print { verdict, disks, from, to, moves, move?, labels? } and nothing else.
  --format F      Read the moves in this format, as for moves.
  --pegs NAMES    The names of the three or four pegs, left to right.
  --labels HOW    How disks are numbered: from-1, from-0, largest-first or none.
  --order ORDER   Where no word shows it: from-to, to-from, disk-from-to,
                  from-disk-to or from-to-disk.
  --keep LINES    Take these lines, and those worded like them, as moves.
  --skip LINES    Leave them out.
  --one-run       Take all the moves as one solution.

  -h, --help      Show this text.
  -v, --version   Show the version.

Put a value that has a space or one of , ^ { } > in double quotes, which every shell takes.

Examples:
  echo 2 | towerstep moves --pegs "a,b,c" --format pair
  towerstep moves 64 --skip "2^63" --count 5
  python3 hanoi.py | towerstep check --disks 3 --to C

Exit status: 0 for success, 1 for moves that do not solve the puzzle or a program that
failed or met a limit or budget, 2 for bad usage, input that is unreadable, ambiguous or
unsupported, or output that cannot be written.`;

/** A mistake that the user can mend. It is reported without a stack, with exit status 2. */
export class UsageError extends Error {}

/** A file that cannot be used. Its message begins with the file's name, and the line if there is one. */
export class InputError extends Error {}

export function readFlag<T>(
  name: string,
  text: string | undefined,
  parser: Parser<T>,
): T | undefined {
  if (text === undefined) return undefined;
  const value = parser.read(text);
  if (value === undefined)
    throw new UsageError(en.problem({ name, value: text, allowed: parser.allowed }));
  return value;
}
