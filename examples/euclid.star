# Two numbers are on the board. Subtract the smaller from the larger, once or several times,
# without going below 0. Whoever makes a 0 wins.

def start(a = 7, b = 25):
    return (min(a, b), max(a, b))

# The smaller number is kept first, so that 4,7 and 7,4 are one position.
def moves(position):
    small, large = position
    return [sorted([small, rest]) for rest in range(large - small, -1, -small)]

def result(position):
    return LAST_MOVER_WINS if position[0] == 0 else None
