def hanoi(n, source, spare, target):
    """Moves n disks from source to target."""
    if n == 1:
        print("Move disk 1 from", source, "to", target)
    else:
        # 1. Clear the smaller tower out of the way.
        # 2. Move disk n.
        # 3. Put the smaller tower back on top.
        pass


hanoi(3, "A", "B", "C")
