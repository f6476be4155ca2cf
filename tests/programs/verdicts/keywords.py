def h(n, source="A", target="C", spare="B"):
    if n == 0:
        return
    print("solving", n, "from", source, "to", target)
    h(n-1, source=source, target=spare, spare=target)
    print("Move disk", n, "from", source, "to", target)
    h(n-1, source=spare, target=source, spare=target)
h(3)
