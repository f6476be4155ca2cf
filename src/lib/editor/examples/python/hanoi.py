def hanoi(n, source, spare, target):
    """Moves n disks from source to target."""
    if n == 1:
        print("Move disk 1 from", source, "to", target)
    else:
        hanoi(n - 1, source, target, spare)
        print("Move disk", n, "from", source, "to", target)
        hanoi(n - 1, spare, source, target)


hanoi(3, "A", "B", "C")
