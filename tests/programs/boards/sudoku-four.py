grid = [[1, 0, 0, 0],
        [0, 0, 3, 0],
        [0, 4, 0, 0],
        [0, 0, 0, 2]]

def possible(y, x, n):
    for i in range(4):
        if grid[y][i] == n or grid[i][x] == n:
            return False
    y0, x0 = y // 2 * 2, x // 2 * 2
    return all(grid[y0 + i][x0 + j] != n for i in range(2) for j in range(2))

def solve():
    for y in range(4):
        for x in range(4):
            if grid[y][x] == 0:
                for n in range(1, 5):
                    if possible(y, x, n):
                        grid[y][x] = n
                        if solve():
                            return True
                        grid[y][x] = 0
                return False
    return True

solve()
print(grid)
