def solve(n, row, queens):
    if row < 0:
        print(queens)
        return
    col = 0
    while col < n:
        if all(queens[r] != col and abs(queens[r] - col) != r - row for r in range(row + 1, n)):
            queens[row] = col
            solve(n, row - 1, queens)
        col += 1


N = 8
solve(N, N - 1, [0] * N)
