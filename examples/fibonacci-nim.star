# Take stones from the pile. The first move may take any number, but not all. After that, take at
# most twice as many as your opponent has just taken. Whoever takes the last stone wins.
# The position 4 (≤3) has 4 stones, of which at most 3 may be taken.

# The position remembers what the last move allows: (stones left, most that may be taken).
def start(n = 10):
    return (n, n - 1)

def moves(position):
    n, most = position
    return {f"-{take}": (n - take, min(2 * take, n - take)) for take in range(1, most + 1)}

def label(position):
    n, most = position
    return f"{n} (≤{most})" if n > 0 else "0"
