n = 8
threats = [[0] * n for _ in range(n)]
found = 0


def mark(row, col, change):
    for r in range(row + 1, n):
        for c in (col, col - (r - row), col + (r - row)):
            if 0 <= c < n:
                threats[r][c] += change


def search(row):
    global found
    if row == n:
        found += 1
        return
    for col in range(n):
        if threats[row][col] == 0:
            mark(row, col, 1)
            search(row + 1)
            mark(row, col, -1)


search(0)
print(found, "solutions")
