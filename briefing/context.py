"""What the caller lends to a show. None of it is checkpointed, so a resumed run is lent it afresh."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from llm.client import Model


@dataclass(frozen=True)
class ShowContext:
    model: "Model | None" = None
    # Called with a code and a label as each step is finished.
    progress: Callable[[str, str], None] = lambda code, label: None
