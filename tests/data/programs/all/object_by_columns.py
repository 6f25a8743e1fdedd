class Board:
    def __init__(self, size):
        self.size = size
        self.cells = [[0] * size for _ in range(size)]

    def attacked(self, row, col):
        return any(
            self.cells[r][c] and (r == row or abs(r - row) == col - c)
            for r in range(self.size)
            for c in range(col)
        )


class Solver:
    def __init__(self, size):
        self.board = Board(size)
        self.found = []

    def fill(self, col=0):
        if col == self.board.size:
            self.found.append([line[:] for line in self.board.cells])
            return
        for row in range(self.board.size):
            if not self.board.attacked(row, col):
                self.board.cells[row][col] = 1
                self.fill(col + 1)
                self.board.cells[row][col] = 0


if __name__ == "__main__":
    solver = Solver(8)
    solver.fill()
    print(solver.found)
