def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def solve(n):
    x = [-1] * n
    k = 0
    while k >= 0:
        x[k] += 1
        while x[k] < n and not safe(x, k, x[k]):
            x[k] += 1
        if x[k] == n:
            k -= 1
        elif k == n - 1:
            print(x)
        else:
            k += 1
            x[k] = -1


solve(8)
