def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def count(queens, n):
    if len(queens) == n:
        return 1 if 2 * queens[0] + 1 == n else 2
    ways = 0
    for col in range(n if queens else (n + 1) // 2):
        if safe(queens, len(queens), col):
            ways += count(queens + [col], n)
    return ways


print(count([], 8))
