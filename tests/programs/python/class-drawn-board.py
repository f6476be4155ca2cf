from dataclasses import dataclass, field


@dataclass
class Peg:
    name: str
    disks: list = field(default_factory=list)


class Game:
    def __init__(self, size):
        self.size = size
        self.pegs = [Peg("A", list(range(size, 0, -1))), Peg("B"), Peg("C")]

    def draw(self):
        for level in reversed(range(self.size)):
            row = ""
            for peg in self.pegs:
                if level < len(peg.disks):
                    row += ("=" * (2 * peg.disks[level] - 1)).center(9)
                else:
                    row += "|".center(9)
            print(row)
        print("-" * 27)

    def move(self, source, target):
        disk = source.disks.pop()
        if target.disks and target.disks[-1] < disk:
            raise ValueError("bigger disk on a smaller one")
        target.disks.append(disk)
        print(f"{disk}: {source.name} -> {target.name}")
        self.draw()

    def solve(self, n, source, spare, target):
        if n == 1:
            self.move(source, target)
            return
        self.solve(n - 1, source, target, spare)
        self.move(source, target)
        self.solve(n - 1, spare, source, target)


game = Game(3)
game.draw()
game.solve(3, *game.pegs)
