import random

n = 8
queens = list(range(n))
while any(abs(queens[a] - queens[b]) == b - a for b in range(n) for a in range(b)):
    random.shuffle(queens)
print(queens)
