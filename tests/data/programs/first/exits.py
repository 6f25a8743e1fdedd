import sys


def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def go(queens, n):
    if len(queens) == n:
        for col in queens:
            print(". " * col + "Q " + ". " * (n - col - 1))
        sys.exit()
    for col in range(n):
        queens.append(col)
        if safe(queens, len(queens) - 1, col):
            go(queens, n)
        queens.pop()


go([], 8)
