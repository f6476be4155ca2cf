def combine(items, start, chosen, results):
    if len(chosen) == 2:
        results.append(list(chosen))
        return
    for i in range(start, len(items)):
        chosen.append(items[i])
        combine(items, i + 1, chosen, results)
        chosen.pop()

results = []
combine(['a', 'b', 'c', 'd'], 0, [], results)
print(results)
