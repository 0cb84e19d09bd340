# Spell a word together, each adding one letter in turn. The letters must always be the beginning
# of a word from the list. Whoever completes a word loses.

words = param("words", ["bear", "beast", "bird", "bison", "camel", "cat", "cow", "crab", "crane"])

def start():
    return ""

def moves(letters):
    longer = [word[:len(letters) + 1] for word in words if word.startswith(letters)]
    return sorted(set(longer))

def result(letters):
    return LAST_MOVER_LOSES if letters in words else None
