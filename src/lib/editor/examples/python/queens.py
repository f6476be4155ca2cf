def place(board, row):
    """Tries to put queens from row on down."""
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            if place(board, row + 1):
                return True
            board[row][col] = "."
    return False


def is_safe(board, row, col):
    for i in range(row):
        j = board[i].index("Q")
        if j == col or abs(j - col) == row - i:
            return False
    return True


board = [["."] * 4 for _ in range(4)]
place(board, 0)
for line in board:
    print("".join(line))
