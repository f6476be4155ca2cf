A = [4, 3, 2, 1]
B = []
C = []

def move(n, source, helper, target):
    if n > 0:
        move(n - 1, source, target, helper)
        target.append(source.pop())
        move(n - 1, helper, source, target)

print("Before:", A, B, C)
move(len(A), A, B, C)
print("After:", A, B, C)
