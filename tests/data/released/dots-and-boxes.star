# Join two neighbouring dots with a line. Whoever draws the fourth side of a box gets a point and
# moves again. The score is the first player's points minus the second player's.

rows = param("rows", 1)
cols = param("cols", 2)

# The sheet is a string in which dots, lines and boxes alternate; a . is a line not yet drawn.
WIDTH = 2 * cols + 2
BOXES = [(2 * row + 1) * WIDTH + 2 * col + 1 for row, col in product(range(rows), range(cols))]
SIDES = [(box - WIDTH, box - 1, box + 1, box + WIDTH) for box in BOXES]

# A position is (the sheet, the score so far, whose turn it is).
def start():
    dots, boxes = ".".join(["+"] * (cols + 1)), "_".join(["."] * (cols + 1))
    return ("/".join([dots, boxes] * rows + [dots]), 0, 1)

def turn(position):
    return position[2]

def draw(position, line):
    sheet, score, player = position
    sheet = sheet[:line] + ("|" if line // WIDTH % 2 == 1 else "-") + sheet[line + 1:]
    closed = len([sides for sides in SIDES if line in sides and "." not in [sheet[side] for side in sides]])
    if closed == 0:
        return (sheet, score, 3 - player)
    return (sheet, score + closed if player == 1 else score - closed, player)

# A line is named by its place in the picture: b1 is the top side of the first box.
def name(line):
    return chr(ord("a") + line % WIDTH) + str(line // WIDTH + 1)

def moves(position):
    sheet = position[0]
    return {name(line): draw(position, line) for line in range(len(sheet)) if sheet[line] == "."}

def result(position):
    sheet, score, _ = position
    return None if "." in sheet else score

def picture(position):
    return draw_board(position[0].replace("_", " ").split("/"))
