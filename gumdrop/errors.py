"""The error that users see as a message, never as a traceback."""


class UserError(Exception):
    """Something that the user can put right. The text names the cause."""
