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

# It does not matter who has covered a square, so the position does not say. The picture shows one way
# in which the dominoes can lie, with as many upright ones as the first player has laid.
def picture(position):
    board = position[0]
    below = len(board.split("/")[0]) + 1
    laid = board.count("#") // 2
    ways = [board]
    for _ in range(laid):
        ways = [
            way[:i] + half + way[i + 1:i + step] + half + way[i + step + 1:]
            for way in ways[:200]
            for i in [way.index("#")]
            for half, step in [("▮", below), ("▬", 1)]
            if way[i + step:i + step + 1] == "#"
        ]
    fair = [way for way in ways if way.count("▮") == 2 * ((laid + 1) // 2)]
    return draw_board((fair + [board])[0].split("/"))

# A mirror keeps upright dominoes upright. A quarter turn would not.
def canonical(position):
    board, player = position
    flipped = "/".join(reversed(board.split("/")))
    return (min(board, board[::-1], flipped, flipped[::-1]), player)
