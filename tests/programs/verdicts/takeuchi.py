def tak(x, y, z):
    if y >= x: return z
    print(x, "->", y)
    return tak(tak(x-1, y, z), tak(y-1, z, x), tak(z-1, x, y))
print(tak(3, 2, 1))
