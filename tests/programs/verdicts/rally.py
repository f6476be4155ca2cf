def match(n, server, receiver, waiting):
    if n == 0:
        return
    print(server, "serves to", receiver)
    match(n-1, server, waiting, receiver)
match(3, "Ann", "Bob", "Cy")
