def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def solutions(n, queens=()):
    if len(queens) == n:
        yield queens
        return
    for col in range(n):
        if safe(queens, len(queens), col):
            yield from solutions(n, queens + (col,))


for it in solutions(8):
    print(it)
