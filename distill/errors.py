"""The errors that a user can act on. The command line prints each as one line."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pydantic


class DistillError(Exception):
    """Bad input or a refusal; the message names the cause and what to do next."""


class BudgetSpentError(DistillError):
    """The game was asked for one more frame than the budget allows."""


def first_fault(error: pydantic.ValidationError) -> str:
    """The field and what is wrong with it, in one line."""
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
