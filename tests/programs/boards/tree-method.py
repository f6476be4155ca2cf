from dataclasses import dataclass, field


@dataclass
class Folder:
    name: str
    children: list = field(default_factory=list)

    def size(self):
        return 1 + sum(child.size() for child in self.children)


home = Folder("home", [Folder("docs", [Folder("cv"), Folder("tax")]), Folder("music")])
print(home.size())
