import type { Sources } from '$lib/hanoi/listings/listing';

export const sources: Sources = {
  python: `
def near(n, source, «spare, target»):        @near
    if n == 1:
        move(1, source, target)              @base
    else:
        far(n - 1, source, «target, spare»)  @nearClear
        move(n, source, target)              @largest
        far(n - 1, spare, «source, target»)  @nearRebuild

def far(n, source, «spare, target»):         @far
    if n == 1:
        move(1, source, spare)               @baseHalfway
        move(1, spare, target)               @baseArrive
    else:
        far(n - 1, source, «spare, target»)  @clear
        move(n, source, spare)               @halfway
        near(n - 1, target, «spare, source») @back
        move(n, spare, target)               @arrive
        far(n - 1, source, «spare, target»)  @rebuild`,

  pseudocode: `
procedure near(n, source, «spare, target»)   @near
    if n = 1 then
        move disk 1 from source to target    @base
    else
        far(n − 1, source, «target, spare»)  @nearClear
        move disk n from source to target    @largest
        far(n − 1, spare, «source, target»)  @nearRebuild

procedure far(n, source, «spare, target»)    @far
    if n = 1 then
        move disk 1 from source to spare     @baseHalfway
        move disk 1 from spare to target     @baseArrive
    else
        far(n − 1, source, «spare, target»)  @clear
        move disk n from source to spare     @halfway
        near(n − 1, target, «spare, source») @back
        move disk n from spare to target     @arrive
        far(n − 1, source, «spare, target»)  @rebuild`,
};
