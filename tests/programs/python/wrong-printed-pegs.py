def tower(n, beg, aux, end):
    if n == 1:
        print("Disk", n, "moves from", beg, "to", end)
    else:
        tower(n - 1, beg, end, aux)
        print("Disk", n, "moves from", beg, "to", aux)
        tower(n - 1, aux, beg, end)

disks = 3
tower(disks, "A", "B", "C")
