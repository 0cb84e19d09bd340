# Coins lie in a row. Take the coin at the left end or at the right end, until none is left.
# The score is the first player's money minus the second player's.

# A position is (the coins left, the score so far, whose turn it is).
def start(coins = [8, 15, 3, 7]):
    return (coins, 0, 1)

def turn(position):
    return position[2]

def moves(position):
    coins, score, player = position
    sign = 1 if player == 1 else -1
    return {
        "left": (coins[1:], score + sign * coins[0], 3 - player),
        "right": (coins[:-1], score + sign * coins[-1], 3 - player),
    }

# A number is the first player's score: the first player wants it high, the second low.
def result(position):
    coins, score, _ = position
    return None if coins else score

def label(position):
    coins, score, _ = position
    return " ".join([str(coin) for coin in coins] + [f"({score})"])
