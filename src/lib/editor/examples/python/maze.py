maze = [list("######"),
        list("#....#"),
        list("#.#.##"),
        list("#.#.E#"),
        list("######")]


def walk(r, c):
    """Seeks E from row r, column c."""
    if maze[r][c] == "E":
        return True
    if maze[r][c] != ".":
        return False
    maze[r][c] = "*"
    if walk(r + 1, c) or walk(r, c + 1):
        return True
    if walk(r - 1, c) or walk(r, c - 1):
        return True
    maze[r][c] = "."
    return False


walk(1, 1)
for row in maze:
    print("".join(row))
