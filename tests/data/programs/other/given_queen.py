def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def finish(queens, n):
    if len(queens) == n:
        return queens
    for col in range(n):
        if safe(queens, len(queens), col) and (done := finish(queens + [col], n)):
            return done
    return None


print(finish([0], 8))
