"""What the package raises and warns of."""


class Error(Exception):
    """Something that gametree cannot do. The text names the cause, and in its hints the cure."""

    __module__ = "gametree"


class InputError(Error):
    """A bad option or parameter, or a missing or faulty game."""

    __module__ = "gametree"


class LimitError(Error):
    """The game or the figure is larger than a limit allows."""

    __module__ = "gametree"


class Note(UserWarning):
    """What the command would print as a note, such as that a figure is too large to read."""

    __module__ = "gametree"


class Fault(InputError):
    """A fault in the rules. While a request runs, it is given its place in them."""

    def __init__(self, cause: str, *hints: str, is_limit: bool = False, place: str | None = None) -> None:
        super().__init__("\nhint: ".join([cause, *hints]))
        self.cause, self.hints, self.is_limit, self.place = cause, hints, is_limit, place
