from itertools import permutations


def columns(n):
    order = []
    while len(order) < n:
        order.append(len(order))
    return order


n = 8
every = permutations(columns(n))
print(sum(all(abs(it[a] - it[b]) != b - a for b in range(n) for a in range(b)) for it in every))
