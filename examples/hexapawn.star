# Each player has three pawns on a board of 3 × 3 squares. A pawn steps forward to an empty square,
# or captures diagonally forward. You win by reaching the far row, or if your opponent cannot move.

def start():
    return ("XXX/.../OOO", 1)

def turn(position):
    return position[1]

def put(board, i, piece):
    return board[:i] + piece + board[i + 1:]

def square(i):
    return "abc"[i % 4] + "321"[i // 4]

def moves(position):
    board, player = position

    # A row and its / take four characters.
    own, other, forward = ("O", "X", -4) if player == 1 else ("X", "O", 4)
    found = {}
    for i in range(len(board)):
        if board[i] != own:
            continue
        for to, needs in [(i + forward - 1, other), (i + forward, "."), (i + forward + 1, other)]:
            if 0 <= to and to < len(board) and board[to] == needs:
                found[square(i) + "-" + square(to)] = (put(put(board, i, "."), to, own), 3 - player)
    return found

def result(position):
    board = position[0]
    if "O" in board[:3]:
        return FIRST_WINS
    if "X" in board[-3:]:
        return SECOND_WINS
    return None

def picture(position):
    return draw_board(position[0].split("/"))
