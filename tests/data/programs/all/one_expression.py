def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def ways(n, queens):
    if len(queens) == n:
        return 1
    return sum(ways(n, queens + [c]) for c in range(n) if safe(queens, len(queens), c))


print(ways(8, []))
