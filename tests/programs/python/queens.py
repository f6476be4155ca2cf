def queens(size):
    solutions = []

    def place(row, columns):
        if row == size:
            solutions.append(columns)
            return
        for col in range(size):
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(columns)):
                place(row + 1, columns + [col])

    place(0, [])
    return solutions

for solution in queens(4):
    board = [["Q" if c == col else "." for c in range(4)] for col in solution]
    print("\n".join(" ".join(row) for row in board), end="\n\n")
