import type { Sources } from '$lib/hanoi/listings/listing';

export const sources: Sources = {
  python: `
def hanoi(n, source, «spare, target»):        @hanoi
    if n == 1:
        move(1, source, target)               @base
    else:
        hanoi(n - 1, source, «target, spare») @clear
        move(n, source, target)               @largest
        hanoi(n - 1, spare, «target, source») @back
        hanoi(n - 1, source, «spare, target») @again`,

  pseudocode: `
procedure hanoi(n, source, «spare, target»)   @hanoi
    if n = 1 then
        move disk 1 from source to target     @base
    else
        hanoi(n − 1, source, «target, spare») @clear
        move disk n from source to target     @largest
        hanoi(n − 1, spare, «target, source») @back
        hanoi(n − 1, source, «spare, target») @again`,
};
