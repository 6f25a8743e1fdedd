import random

n = 8


def scatter():
    queens = []
    while len(queens) < n:
        col = random.randrange(n)
        if col not in queens:
            queens.append(col)
    return queens


queens = scatter()
while any(abs(queens[a] - queens[b]) == b - a for b in range(n) for a in range(b)):
    queens = scatter()
print(queens)
