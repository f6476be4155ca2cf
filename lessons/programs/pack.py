def pack(bag, i):
    """Prints every way to fill bag from i on."""
    if i == 3:
        print("".join(bag))
        return
    pack(bag, i + 1)  # Leave it out.
    bag[i] = "abc"[i]  # Choose.
    pack(bag, i + 1)  # Explore.
    bag[i] = "-"  # Undo.


pack(["-", "-", "-"], 0)
