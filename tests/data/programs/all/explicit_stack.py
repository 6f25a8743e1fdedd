def safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens[:row]))


def solve(n):
    stack, found = [[]], []
    while stack:
        state = stack.pop()
        if len(state) == n:
            found.append(state)
            continue
        for col in range(n):
            if safe(state, len(state), col):
                stack.append(state + [col])
    return found


print(solve(8))
