def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def solve(queens, n, history, seen):
    print("trying", queens)
    if len(queens) == n:
        seen.append(queens)
        print("solution", queens)
    for col in range(n):
        if len(queens) < n and safe(queens, len(queens), col):
            history.append(col)
            queens.append(col)
            solve(queens, n, history, seen)
            queens.pop()


history, seen = [], []
solve([], 6, history, seen)
print(len(seen), "solutions after", len(history), "moves")
