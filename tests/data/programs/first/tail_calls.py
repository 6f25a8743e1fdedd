def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def step(queens, col, n):
    if len(queens) == n:
        return queens
    if col == n:
        return step(queens[:-1], queens[-1] + 1, n)
    if safe(queens, len(queens), col):
        return step(queens + [col], 0, n)
    return step(queens, col + 1, n)


print(step([], 0, 6))
