class Node:
    def __init__(self, key):
        self.left = None
        self.right = None
        self.val = key

def insert(root, key):
    if root is None:
        return Node(key)
    if key < root.val:
        root.left = insert(root.left, key)
    else:
        root.right = insert(root.right, key)
    return root

r = None
for key in [50, 30, 70, 20, 40, 60]:
    r = insert(r, key)
print(r.left.right.val)
