from itertools import permutations

n = 8
for order in permutations(range(n)):
    if n == len({order[i] + i for i in range(n)}) == len({order[i] - i for i in range(n)}):
        print(order)
