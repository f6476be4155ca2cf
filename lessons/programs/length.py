class Node:
    def __init__(self, val, next):
        self.val = val
        self.next = next


def length(node):
    """Counts the nodes from its node on."""
    if node is None:
        return 0
    return 1 + length(node.next)


head = Node(7, Node(4, Node(9, None)))
print(length(head))
