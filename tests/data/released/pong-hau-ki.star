# The board is a square without its top side, with both diagonals. Each player has two stones on
# its five points. Slide one of yours along a line to the free point. Whoever cannot move loses.

# Points 0 and 1 are the top corners, 2 is the centre, 3 and 4 are the bottom corners.
NEIGHBOURS = [(2, 3), (2, 4), (0, 1, 3, 4), (0, 2, 4), (1, 2, 3)]

def start():
    return ("XX.OO", 1)

def turn(position):
    return position[1]

# Positions can come back. Play that goes on for ever is a draw.
def moves(position):
    points, player = position
    own, free = "XO"[player - 1], points.index(".")
    found = []
    for source in NEIGHBOURS[free]:
        if points[source] == own:
            after = points.replace(".", own)
            found.append((after[:source] + "." + after[source + 1:], 3 - player))
    return found

def picture(position):
    a, b, centre, c, d = [position[0][i] for i in range(5)]
    return draw_board([f"{a} {b}", f" {centre} ", f"{c} {d}"])
