from typing import List, Tuple


def hanoi(n: int, src: str, spare: str, dst: str) -> List[Tuple[str, str]]:
    """Return the moves that carry n disks from src to dst."""
    if n == 0:
        return []
    return hanoi(n - 1, src, dst, spare) + [(src, dst)] + hanoi(n - 1, spare, src, dst)


if __name__ == "__main__":
    moves = hanoi(3, "left", "middle", "right")
    assert len(moves) == 7
    print(moves)
