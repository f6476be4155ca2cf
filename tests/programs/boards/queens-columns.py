N = 4

def is_safe(cols, row, col):
    for r in range(row):
        if cols[r] == col or abs(cols[r] - col) == row - r:
            return False
    return True

def place(cols, row):
    if row == N:
        print(cols)
        return
    for col in range(N):
        if is_safe(cols, row, col):
            cols[row] = col
            place(cols, row + 1)
            cols[row] = -1

place([-1] * N, 0)
