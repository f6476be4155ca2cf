import sys
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

def hanoi(n, start, end):
    if n == 0:
        return
    hanoi(n - 1, start, 6 - start - end)
    print(start, end)
    hanoi(n - 1, 6 - start - end, end)

n = int(input().rstrip())
print(2 ** n - 1)
hanoi(n, 1, 3)
