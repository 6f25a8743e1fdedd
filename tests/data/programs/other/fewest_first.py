def solve(free, queens):
    if not free:
        print(sorted(queens.items()))
        return
    row = min(free, key=lambda r: len(free[r]))
    for col in free[row]:
        rest = {r: [c for c in free[r] if abs(c - col) not in (0, abs(r - row))] for r in free if r != row}
        if all(rest.values()):
            solve(rest, {**queens, row: col})


n = 8
solve({row: list(range(n)) for row in range(n)}, {})
