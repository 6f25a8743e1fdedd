N = 4
board = [[0] * N for _ in range(N)]


def attacked(i, j):
    return any(board[r][c] and (r == i or c == j or abs(r - i) == abs(c - j)) for r in range(N) for c in range(N))


def place(left):
    if left == 0:
        return True
    for i in range(N):
        for j in range(N):
            if not attacked(i, j):
                board[i][j] = 1
                if place(left - 1):
                    return True
                board[i][j] = 0
    return False


place(N)
for line in board:
    print(line)
