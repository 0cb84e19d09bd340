# Both players put crosses on one board of 3 × 3 squares.
# Whoever completes three in a row, a column or a diagonal loses.

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

# The rows from the top, with / between them.
def start():
    return ".../.../..."

def moves(board):
    return [board[:i] + "X" + board[i + 1:] for i in range(len(board)) if board[i] == "."]

def result(board):
    squares = board.replace("/", "")
    for a, b, c in LINES:
        if squares[a] + squares[b] + squares[c] == "XXX":
            return LAST_MOVER_LOSES
    return None

def picture(board):
    return draw_board(board.split("/"))

# With --symmetry, one of the eight turned and mirrored boards stands for all.
def canonical(board):
    rows = board.split("/")
    images = []
    for _ in range(4):
        rows = ["".join([row[i] for row in reversed(rows)]) for i in range(3)]
        images += ["/".join(rows), "/".join(reversed(rows))]
    return max(images)
