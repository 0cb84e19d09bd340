# Lay dominoes on the board, each on two free squares. The first player lays them upright, the
# second player flat. Whoever has no room for a domino loses.

# The players have different moves, so the position says whose turn it is.
def start(rows = 3, cols = 3):
    return ("/".join(["." * cols] * rows), 1)

def turn(position):
    return position[1]

def moves(position):
    board, player = position

    # The square below is one row and one / further on.
    step = len(board.split("/")[0]) + 1 if player == 1 else 1
    return [
        (board[:i] + "#" + board[i + 1:i + step] + "#" + board[i + step + 1:], 3 - player)
        for i in range(len(board) - step)
        if board[i] == "." and board[i + step] == "."
    ]

def picture(position):
    return draw_board(position[0].split("/"))

# A mirror keeps upright dominoes upright. A quarter turn would not.
def canonical(position):
    board, player = position
    flipped = "/".join(reversed(board.split("/")))
    return (min(board, board[::-1], flipped, flipped[::-1]), player)
