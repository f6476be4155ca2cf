import type { Sources } from '$lib/hanoi/listings/listing';

export const sources: Sources = {
  python: `
def hanoi(n, source, «spare, target»):        @hanoi
    if n == 1:
        move(1, source, spare)                @baseHalfway
        move(1, spare, target)                @baseArrive
    else:
        hanoi(n - 1, source, «spare, target») @clear
        move(n, source, spare)                @halfway
        hanoi(n - 1, target, «spare, source») @back
        move(n, spare, target)                @arrive
        hanoi(n - 1, source, «spare, target») @rebuild`,

  pseudocode: `
procedure hanoi(n, source, «spare, target»)   @hanoi
    if n = 1 then
        move disk 1 from source to spare      @baseHalfway
        move disk 1 from spare to target      @baseArrive
    else
        hanoi(n − 1, source, «spare, target») @clear
        move disk n from source to spare      @halfway
        hanoi(n − 1, target, «spare, source») @back
        move disk n from spare to target      @arrive
        hanoi(n − 1, source, «spare, target») @rebuild`,
};
