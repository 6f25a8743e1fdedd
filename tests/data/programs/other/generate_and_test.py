def valid(queens):
    return all(abs(a - b) != j - i for j, b in enumerate(queens) for i, a in enumerate(queens[:j]))


def build(queens, n):
    if len(queens) == n:
        if valid(queens):
            print(queens)
        return
    for col in range(n):
        if col not in queens:
            build(queens + [col], n)


build([], 6)
