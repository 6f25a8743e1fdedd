def count(queens, n):
    if len(queens) == n: return 1
    ways = 0
    for col in range(n):
        if all(col != c and abs(col - c) != len(queens) - r for r, c in enumerate(queens)):
            ways += count(queens + [col], n)
    return ways


print("Total:", count([], 8))
