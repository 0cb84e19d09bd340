# Put a cross in an empty cell of the row, but never next to another cross.
# Whoever cannot move loses.

# This is Dawson's chess. A position lists the lengths of the stretches that are still usable.
def start(n = 8):
    return (n,) if n > 0 else ()

def moves(stretches):
    found = []
    for i, length in enumerate(stretches):
        others = stretches[:i] + stretches[i + 1:]
        for cell in range((length + 1) // 2):
            # The cross uses up its own cell and one on either side.
            parts = others + (cell - 1, length - cell - 2)
            found.append(tuple(sorted([part for part in parts if part > 0])))
    return found

def picture(stretches):
    return draw_board([" ".join(["." * length for length in stretches])])
