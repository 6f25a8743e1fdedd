n = 8
found = []


def extend(queens):
    if len(found) >= 3:
        return
    if len(queens) == n:
        found.append(queens)
        return
    for col in range(n):
        if all(col != c and abs(col - c) != len(queens) - r for r, c in enumerate(queens)):
            extend(queens + [col])


extend([])
print("First three:", found)
