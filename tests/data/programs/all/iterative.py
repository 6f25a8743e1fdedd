def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


n = 8
queens = []
col = 0
while queens or col < n:
    if col == n:
        col = queens.pop() + 1
    elif safe(queens, len(queens), col):
        queens.append(col)
        col = 0
        if len(queens) == n:
            print(queens)
            col = queens.pop() + 1
    else:
        col += 1
