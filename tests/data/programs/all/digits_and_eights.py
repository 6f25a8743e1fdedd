def grow(text):
    if len(text) == 8:
        print(" ".join(text))
    for col in range(8):
        if len(text) < 8 and all(abs(int(c) - col) not in (0, len(text) - r) for r, c in enumerate(text)):
            grow(text + str(col))


grow("")
