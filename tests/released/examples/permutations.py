def permute(done, rest):
    if rest == "":
        print(done)
    for i in range(len(rest)):
        permute(done + rest[i], rest[:i] + rest[i + 1:])


permute("", "abc")
