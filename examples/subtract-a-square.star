# Take a square number of stones from the pile: 1, 4, 9, 16 and so on.
# Whoever takes the last stone wins.

def start(n = 17):
    return n

# The keys of the dict name the moves. A player who has no move loses.
def moves(n):
    return {f"-{root * root}": n - root * root for root in range(1, isqrt(n) + 1)}
