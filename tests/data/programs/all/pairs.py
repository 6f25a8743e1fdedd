def extend(placed, n):
    if len(placed) == n:
        return [sorted(placed)]
    results = []
    row = len(placed)
    for col in reversed(range(n)):
        if all(col != c and abs(col - c) != abs(row - r) for r, c in placed):
            results += extend(placed | {(row, col)}, n)
    return results


for answer in extend(frozenset(), n=5):
    print(answer)
