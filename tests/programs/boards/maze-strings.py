MAZE = ["#######",
        "#S  # #",
        "# #   #",
        "# ## ##",
        "#  # E#",
        "#######"]

def solve(row, col, visited):
    if MAZE[row][col] == "E":
        return True
    if MAZE[row][col] == "#" or (row, col) in visited:
        return False
    visited.add((row, col))
    return (solve(row + 1, col, visited) or solve(row, col + 1, visited)
            or solve(row - 1, col, visited) or solve(row, col - 1, visited))

print(solve(1, 1, set()))
