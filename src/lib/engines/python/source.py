"""Where an instruction lies in the program's text."""

import re
from itertools import accumulate


def utf16_length(text):
    return len(text.encode("utf-16-le", "replace")) // 2


def locator_for(source):
    """Gives a function from an instruction to its start and end, or to nothing if it has none."""
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", source)
    starts = [0, *accumulate(map(utf16_length, lines))]

    def offset(line, column):
        # Python counts bytes of UTF-8, and a recording counts as JavaScript does.
        before = "".join(lines[line - 1 : line]).encode()[:column].decode(errors="ignore")
        return starts[min(max(line - 1, 0), len(lines))] + utf16_length(before)

    def span(code, instruction):
        first, last, left, right = list(code.co_positions())[instruction // 2]
        return () if None in (first, last, left, right) else (offset(first, left), offset(last, right))

    return span
