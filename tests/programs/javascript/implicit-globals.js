steps = 0
var hanoi = function (disc, src, aux, dst) {
    if (disc > 0) {
        hanoi(disc - 1, src, dst, aux)
        steps++
        console.log("Move disc " + disc + " from " + src + " to " + dst + " using " + aux)
        hanoi(disc - 1, aux, src, dst)
    }
}

for (i = 2; i <= 3; i++) {
    steps = 0
    hanoi(i, "Src", "Aux", "Dst")
    console.log("Done in " + steps + " steps\n")
}
