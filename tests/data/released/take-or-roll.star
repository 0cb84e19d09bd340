# Each player has one turn: take 1 point, or roll a die, which gives 2 points for a 3 or more and
# else nothing. Whoever has more points wins.

# A position is (the first player's lead, whose turn it is or 3 at the end, whether the die is rolling).
def start():
    return (0, 1, False)

def turn(position):
    return 2 if position[1] == 2 else 1

def gain(position, points):
    lead, player, _ = position
    return (lead + points if player == 1 else lead - points, player + 1, False)

def moves(position):
    lead, player, rolling = position
    if rolling:
        # Nobody chooses here. Each outcome has a weight: the number of faces that give it.
        return by_chance({"1–2": (2, gain(position, 0)), "3–6": (4, gain(position, 2))})
    return {"take": gain(position, 1), "roll": (lead, player, True)}

def result(position):
    lead, player, _ = position
    if player < 3:
        return None
    return FIRST_WINS if lead > 0 else SECOND_WINS if lead < 0 else DRAW

def label(position):
    return f"lead {position[0]}"
