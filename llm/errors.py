class ModelError(Exception):
    """The model gave nothing usable, so rules or a template must do the job."""


class Unavailable(ModelError):
    """The server is down, too slow or refusing."""


class ModelGone(Unavailable):
    """The server has no model of the configured name."""


class OverBudget(ModelError):
    """The call would take more tokens than the budget has left."""


class BadReply(ModelError):
    """A reply arrived and cannot be used. The message tells the model what to mend."""


class BadSentence(Exception):
    """One sentence may not be shown. The message says why."""


class ToolError(Exception):
    """Raised by a tool for arguments that it cannot serve. The model reads the message."""
