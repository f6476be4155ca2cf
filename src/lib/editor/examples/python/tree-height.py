class Node:
    def __init__(self, key, left, right):
        self.key = key
        self.left = left
        self.right = right


def height(node):
    """Counts the levels from its node down."""
    if node is None:
        return 0
    left = height(node.left)
    right = height(node.right)
    return 1 + max(left, right)


one = Node(1, None, None)
three = Node(3, None, None)
two = Node(2, one, three)
five = Node(5, None, None)
root = Node(4, two, five)
print(height(root))
