def orders(queens, n):
    if len(queens) == n:
        yield queens
    for col in range(n):
        if col not in queens:
            yield from orders(queens + [col], n)


n = 6
for it in orders([], n):
    if len({c + r for r, c in enumerate(it)}) == len({c - r for r, c in enumerate(it)}) == n:
        print(it)
