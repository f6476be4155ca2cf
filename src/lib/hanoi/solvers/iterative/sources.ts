import { inBraces, type Dialect } from '$lib/hanoi/listings/braces';
import type { Sources } from '$lib/hanoi/listings/listing';

/** The type of a counter, then the two arrays. */
const DECLARATIONS: Record<Dialect, readonly [string, string, string]> = {
  java: ['int', 'String[] peg = {source, spare, target}', 'int[] on = new int[n + 1]'],
  c: ['int', 'char *peg[] = {source, spare, target}', 'int on[65] = {0}'],
  cpp: ['int', 'string peg[] = {source, spare, target}', 'int on[65] = {0}'],
  javascript: ['let', 'const peg = [source, spare, target]', 'const on = Array(n + 1).fill(0)'],
};

// The loop ends when every disk is under disk 1, so no language has to count to 2⁶⁴.
function loop(dialect: Dialect): string {
  const [int, pegs, places] = DECLARATIONS[dialect];
  return `
    ${pegs};
    ${places}; // each disk's peg
    ${int} turn = n % 2 == 1 ? 2 : 1;
    while (n > 0) {
        ${int} next = (on[1] + turn) % 3;
        move(1, peg[on[1]], peg[next]);       @odd
        on[1] = next;
        ${int} disk = 2; // the smallest not under disk 1
        while (disk <= n && on[disk] == on[1]) disk++;
        if (disk > n) return;
        next = 3 - on[1] - on[disk];
        move(disk, peg[on[disk]], peg[next]); @even
        on[disk] = next;
    }`;
}

export const sources: Sources = {
  python: `
def hanoi(n, source, «spare, target»):           @hanoi
    peg = [source, spare, target]
    on = [0] * (n + 1)  # each disk's peg
    turn = 2 if n % 2 == 1 else 1
    for k in range(1, 2 ** n):
        if k % 2 == 1:
            disk, to = 1, (on[1] + turn) % 3
            move(1, peg[on[1]], peg[to])         @odd
        else:
            disk = 2  # the smallest not under disk 1
            while on[disk] == on[1]:
                disk += 1
            to = 3 - on[1] - on[disk]
            move(disk, peg[on[disk]], peg[to])   @even
        on[disk] = to`,

  pseudocode: `
procedure hanoi(n, source, «spare, target»)      @hanoi
    if n is odd then ring ← source, target, spare
    else ring ← source, spare, target
    for k ← 1 to 2ⁿ − 1
        if k is odd then
            move disk 1 one peg round the ring   @odd
        else
            make the only other legal move       @even`,

  ...inBraces(loop),
};
