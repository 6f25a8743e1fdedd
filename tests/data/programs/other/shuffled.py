import random


def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def solve(queens, n):
    if len(queens) == n:
        return True
    for col in random.sample(range(n), n):
        if safe(queens, len(queens), col):
            queens.append(col)
            if solve(queens, n):
                return True
            queens.pop()
    return False


queens = []
solve(queens, 8)
print(queens)
