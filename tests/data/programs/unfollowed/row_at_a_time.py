def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def boards(rows, n):
    if rows == 0:
        return [[]]
    return [it + [c] for it in boards(rows - 1, n) for c in range(n) if safe(it, rows - 1, c)]


n = 8
print(len(boards(n, n)))
