def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def tails(size, state):
    for col in range(size):
        if safe(state, len(state), col):
            if len(state) == size - 1:
                yield (col,)
            else:
                for rest in tails(size, state + (col,)):
                    yield (col,) + rest


print(list(tails(8, ())))
