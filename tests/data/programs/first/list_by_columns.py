def solve(rows, col, n):
    if col == n:
        return rows
    for row in range(n):
        if all(rows[c] != row and abs(rows[c] - row) != col - c for c in range(col)):
            rows[col] = row
            if solve(rows, col + 1, n):
                return rows
    return None


def main():
    n = 8
    print(solve([None] * n, 0, n))


main()
