import type { Sources } from '$lib/hanoi/listings/listing';

export const sources: Sources = {
  python: `
def hanoi4(n, source, target):                    @hanoi4
    if n == 1:
        move(1, source, target)                   @single
    else:
        k = disks_to_park(n)
        park, spare = other_pegs(source, target)
        hanoi4(k, source, park)                   @park
        hanoi3(n - k, source, «spare, target», k) @rest
        hanoi4(k, park, target)                   @fetch

def hanoi3(n, source, «spare, target», parked):        @hanoi3
    if n == 1:
        move(parked + 1, source, target)               @base
    else:
        hanoi3(n - 1, source, «target, spare», parked) @clear
        move(parked + n, source, target)               @largest
        hanoi3(n - 1, spare, «source, target», parked) @rebuild

def other_pegs(a, b):
    return [peg for peg in $PEGS if peg not in (a, b)]

def disks_to_park(n):
    rest = 1
    while rest * (rest + 1) // 2 < n:
        rest += 1
    return max(1, n - rest)`,

  pseudocode: `
procedure hanoi4(n, source, target)               @hanoi4
    if n = 1 then
        move disk 1 from source to target         @single
    else
        k ← the smallest count that needs fewest moves
        park, spare ← the other two pegs, left to right
        hanoi4(k, source, park)                   @park
        hanoi3(n − k, source, «spare, target», k) @rest
        hanoi4(k, park, target)                   @fetch

procedure hanoi3(n, source, «spare, target», parked)   @hanoi3
    if n = 1 then
        move disk parked + 1 from source to target     @base
    else
        hanoi3(n − 1, source, «target, spare», parked) @clear
        move disk parked + n from source to target     @largest
        hanoi3(n − 1, spare, «source, target», parked) @rebuild`,
};
