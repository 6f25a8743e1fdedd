class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        cols, ups, downs = set(), set(), set()
        board = [["."] * n for _ in range(n)]
        found = []

        def visit(r):
            if r == n:
                found.append(["".join(line) for line in board])
                return
            for c in range(n):
                if c in cols or r + c in ups or r - c in downs:
                    continue
                cols.add(c)
                ups.add(r + c)
                downs.add(r - c)
                board[r][c] = "Q"
                visit(r + 1)
                cols.remove(c)
                ups.remove(r + c)
                downs.remove(r - c)
                board[r][c] = "."

        visit(0)
        return found
