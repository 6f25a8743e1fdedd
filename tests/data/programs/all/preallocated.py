def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def place(queens, row, n):
    if row == n:
        print(queens)
        return
    for col in range(n):
        if safe(queens, row, col):
            queens[row] = col
            place(queens, row + 1, n)


n = int(input("How many queens? "))
place([-1] * n, 0, n)
