"""The ways a well-formed request can be turned down."""


class Refusal(Exception):
    """The rules or the current state do not allow it. `code` is stable; `detail` names the cause and the remedy."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.pointer: str | None = None


class NotFound(Refusal):
    """What was asked for does not exist."""


class NotSignedIn(Refusal):
    """It takes a token, and no valid one was shown."""


class NotAllowed(Refusal):
    """It takes more authority than the token has."""
