"""Why something was refused. Messages are shown to the person who asked, and never logged."""


class Refusal(Exception):
    """A request that changes nothing. Its message is one sentence that names the cause."""


class Malformed(Refusal):
    """The text is not a move of this game."""


class Illegal(Refusal):
    """The rules do not allow this move now."""


class Ambiguous(Refusal):
    """The text could mean several moves."""


class Unplayable(Refusal):
    """These players, options or cards do not make a game."""
