N = 4
board = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]


def solve(row):
    if row == N:
        return True
    for col in range(N):
        if not any(board[r][c] and abs(c - col) in (0, row - r) for r in range(row) for c in range(N)):
            board[row][col] = 1
            if solve(row + 1):
                return True
            board[row][col] = 0
    return False


solve(0)
print(board)
