def legal(queens):
    last = len(queens) - 1
    return all(abs(queens[r] - queens[last]) not in (0, last - r) for r in range(last))


def explore(queens, n):
    if not legal(queens):
        return
    if len(queens) == n:
        print(*queens)
        return
    for col in range(n):
        explore(queens + [col], n)


explore([], 8)
