from functools import lru_cache
class Node:
    def __init__(self, key):
        self.key, self.kids = key, []
    def __lt__(self, other):
        return self.key < other.key
    def __repr__(self):
        return f"Node({self.key})"
    @property
    def size(self):
        return 1 + sum(kid.size for kid in self.kids)
def traced(f):
    def wrapper(n):
        return f(n)
    return wrapper
@traced
@lru_cache(None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
root = Node(2)
root.kids += [Node(3), Node(1)]
root.kids.sort()
print(root.kids, root.size, fib(4))
def fails(n):
    if n == 0:
        raise ValueError("bottom")
    fails(n - 1)
try:
    fails(2)
except ValueError as error:
    print(error)
fails(1)
