def count_moves(n, a, b, c):
    if n == 1:
        return 1
    first = count_moves(n - 1, a, c, b)
    second = count_moves(n - 1, b, a, c)
    return first + 1 + second


disks = int(input("Number of disks: "))
print("Total moves:", count_moves(disks, 1, 2, 3))
