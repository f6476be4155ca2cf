def hanoi(n):
    # no recursion: the move number tells which pegs to use
    for step in range(1, 1 << n):
        source = (step & (step - 1)) % 3
        target = ((step | (step - 1)) + 1) % 3
        print("Move from peg {} to peg {}".format(source, target))


def main():
    hanoi(3)


main()
