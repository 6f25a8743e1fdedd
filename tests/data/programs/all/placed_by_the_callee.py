def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def put(queens, col, n):
    queens.append(col)
    if len(queens) == n:
        print(queens)
    else:
        for other in range(n):
            if safe(queens, len(queens), other):
                put(queens, other, n)
    queens.pop()


n = 8
for first in range(n):
    put([], first, n)
