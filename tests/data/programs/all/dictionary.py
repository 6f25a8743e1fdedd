SIZE = 8


def assign(rows):
    if len(rows) == SIZE:
        print([rows[r] for r in sorted(rows)])
        return
    row = len(rows) + 1
    for col in range(1, SIZE + 1):
        if all(c != col and abs(c - col) != row - r for r, c in rows.items()):
            rows[row] = col
            assign(rows)
            del rows[row]


assign({})
