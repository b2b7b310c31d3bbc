"""The errors that a user can act on. The command line prints each as one line."""


class DistillError(Exception):
    """Bad input or a refusal; the message names the cause and what to do next."""


class BudgetSpentError(DistillError):
    """The game was asked for one more frame than the budget allows."""
