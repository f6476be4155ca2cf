N = 3
T = {k: [] for k in "ABC"}
T["A"] = list(range(N, 0, -1))
def draw():
    for row in range(N-1, -1, -1):
        print("".join(("=" * (2*T[k][row]-1) if row < len(T[k]) else "|").center(9) for k in "ABC"))
    print("    A        B        C")
def solve(n, s, t, x):
    if n < 1: return
    solve(n-1, s, x, t)
    T[t].append(T[s].pop())
    draw()
    solve(n-1, x, t, s)
draw()
solve(N, "A", "C", "B")
