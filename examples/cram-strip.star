# Lay a domino on two free cells of the strip that are side by side.
# Whoever finds no room loses.

# A position is the length of a free stretch. A domino cuts it into two that never meet again.
def start(n = 10):
    return n

def moves(n):
    return [stretches(left, n - 2 - left) for left in range(n // 2)]

# A stretch that is too short for a domino plays no further part.
def stretches(*lengths):
    return parts(*[length for length in lengths if length > 1])

def picture(n):
    return draw_board(["." * n])
