class Node:
    def __init__(self, key, next):
        self.key = key
        self.next = next


def reverse(head):
    """Reverses the list from head on."""
    if head is None or head.next is None:
        return head
    rest = reverse(head.next)
    head.next.next = head
    head.next = None
    return rest


node = None
for key in range(5, 0, -1):
    node = Node(key, node)
node = reverse(node)
while node:
    print(node.key)
    node = node.next
