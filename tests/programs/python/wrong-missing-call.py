def move_disk(disk, start, finish):
    print("Move disk %d from %s to %s" % (disk, start, finish))

def move_tower(height, start, finish, using):
    if height >= 1:
        move_tower(height - 1, start, using, finish)
        move_disk(height, start, finish)

# try a small one first
move_tower(2, "A", "C", "B")
