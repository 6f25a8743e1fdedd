def count(n):
    column = [False] * n
    up = [False] * (2 * n)
    down = [False] * (2 * n)

    def below(y):
        if y == n:
            return 1
        total = 0
        for x in range(n):
            if not (column[x] or up[x + y] or down[x - y + n]):
                column[x] = up[x + y] = down[x - y + n] = True
                total += below(y + 1)
                column[x] = up[x + y] = down[x - y + n] = False
        return total

    return below(0)


for n in range(4, 9):
    print(n, count(n))
