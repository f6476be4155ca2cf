def permute(word, prefix=""):
    if not word:
        print(prefix)
        return 1
    total = 0
    for i, letter in enumerate(word):
        total += permute(word[:i] + word[i + 1:], prefix + letter)
    return total

print(permute("ABC"), "permutations")
