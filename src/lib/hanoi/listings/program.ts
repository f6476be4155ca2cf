import type { Solver } from '../solver';
import type { Task } from '../tower';
import { argumentsOf } from './arguments';
import { listingOf, literal, type Language, type ListingOptions } from './listing';

interface Pieces {
  readonly functions: string;
  readonly n: number;
  readonly firstCall: string;
  /** A solver that stops at one disk must not be called with none. */
  readonly guarded: boolean;
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, '    ');

const start = ({ n, firstCall, guarded }: Pieces, declare: string): string =>
  `${declare} n = ${n};\n${guarded ? 'if (n > 0) ' : ''}${firstCall};`;

const PROGRAMS: Record<Language, (pieces: Pieces) => string> = {
  python: ({ functions, n, firstCall, guarded }) => `
def move(disk, source, target):
    print(f"Move disk {disk} from {source} to {target}")

${functions}

n = ${n}
${guarded ? `if n > 0:\n${indent(firstCall)}` : firstCall}`,

  // The class is not public, so the file may have any name.
  java: (pieces) => `
class Main {
    static void move(int disk, String source, String target) {
        System.out.println("Move disk " + disk + " from " + source + " to " + target);
    }

${indent(pieces.functions)}

    public static void main(String[] args) {
${indent(indent(start(pieces, 'int')))}
    }
}`,

  c: (pieces) => `
#include <stdio.h>

void move(int disk, char *source, char *target) {
    printf("Move disk %d from %s to %s\\n", disk, source, target);
}

${pieces.functions}

int main(void) {
${indent(start(pieces, 'int'))}
    return 0;
}`,

  cpp: (pieces) => `
#include <iostream>
#include <string>
using std::string;

void move(int disk, string source, string target) {
    std::cout << "Move disk " << disk << " from " << source << " to " << target << "\\n";
}

${pieces.functions}

int main() {
${indent(start(pieces, 'int'))}
}`,

  javascript: (pieces) => `
function move(disk, source, target) {
    console.log(\`Move disk \${disk} from \${source} to \${target}\`);
}

${pieces.functions}

${start(pieces, 'const')}`,

  pseudocode: ({ functions, n, firstCall, guarded }) => `
${functions}

n ← ${n}
${guarded ? 'if n > 0 then ' : ''}${firstCall}`,
};

/** The listing as a complete program, which prints the run's moves. */
export function programOf(solver: Solver, task: Task, options: ListingOptions): string {
  // One disk is enough to learn which function starts, and with which pegs.
  const { first } = solver.solve({ ...task, n: 1 });
  if (!first) throw new Error(`${solver.name} makes no call for one disk`);
  const args = Object.entries(argumentsOf(first.task, options)).map(([name, value]) =>
    typeof value === 'string' ? literal(value) : name,
  );
  const program = PROGRAMS[options.code]({
    functions: listingOf(solver.sources, options)
      .map((line) => line.text)
      .join('\n'),
    n: task.n,
    firstCall: `${first.name}(${args.join(', ')})`,
    guarded: !solver.solve({ ...task, n: 0 }).first,
  });
  return `${program.trim()}\n`;
}
