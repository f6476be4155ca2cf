def hanoi(n, source="A", target="C", spare="B"):
    if n:
        yield from hanoi(n - 1, source, spare, target)
        yield n, source, target
        yield from hanoi(n - 1, spare, target=target, spare=source)


for size in (2, 3):
    print(f"=== {size} disks ===")
    for i, (disk, a, b) in enumerate(hanoi(size), start=1):
        print(f"Step {i:>2}: move disk {disk} from {a} to {b}")
    print()
