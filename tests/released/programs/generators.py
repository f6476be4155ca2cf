def walk(tree):
    if tree:
        yield from walk(tree[0])
        yield str(tree[1])
        yield from walk(tree[2])
for item in walk(((None, 1, None), 2, (None, 3, None))):
    print("got", end=" ")
    print(item)
print(sum(x for x in map(lambda n: n * 2, [1, 2])), [len(s) for s in ("a", "bc")])
