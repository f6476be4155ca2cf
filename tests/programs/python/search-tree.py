class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = None

def insert(root, key):
    if root is None:
        return Node(key)
    if key < root.key:
        root.left = insert(root.left, key)
    else:
        root.right = insert(root.right, key)
    return root

def inorder(root):
    if root:
        inorder(root.left)
        print(root.key, end=" ")
        inorder(root.right)

height = lambda t: 0 if t is None else 1 + max(height(t.left), height(t.right))

tree = None
for key in [50, 30, 70, 20, 40, 60, 80, 65]:
    tree = insert(tree, key)
inorder(tree)
print("\nheight =", height(tree))
