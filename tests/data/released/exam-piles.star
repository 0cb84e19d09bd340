# There are two piles of stones. Add stones to one pile, or multiply it, as the task allows.
# Whoever brings the total to the goal or beyond wins.

# Each of these can be set on the command line, as in goal=90 add=1,3 s=1..80.
goal = param("goal", 77)
add = param("add", [1])
times = param("times", [2])

def start(first = 7, s = 31):
    return (first, s)

def grown(pile):
    return [pile + k for k in add] + [pile * k for k in times]

def moves(position):
    a, b = position
    return [(more, b) for more in grown(a)] + [(a, more) for more in grown(b)]

def result(position):
    return LAST_MOVER_WINS if sum(position) >= goal else None

# With --symmetry, the order of the piles does not matter.
def canonical(position):
    return sorted(position)
