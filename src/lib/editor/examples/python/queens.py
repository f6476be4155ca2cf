def place(board, r):
    """Tries to fill the rows from r on."""
    if r == len(board):
        return True
    for c in range(len(board)):
        if is_safe(board, r, c):
            board[r][c] = "Q"
            if place(board, r + 1):
                return True
            board[r][c] = "."
    return False


def is_safe(board, r, c):
    for i in range(r):
        j = board[i].index("Q")
        if j == c or abs(j - c) == r - i:
            return False
    return True


board = [["."] * 4 for _ in range(4)]
place(board, 0)
for row in board:
    print("".join(row))
