"""Labelled sentences, and a conversation that is only read: no agent serves it.

A line is `earlier >> message = label`. A label lists the requests, as `summary` words them, joined by ` + `;
` / ` separates readings that are equally right. A line that starts with `!` is a trap.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from agents.runs.requests import Order, Query, Reply, Standing
from agents.understanding import rules
from agents.understanding.memory import Memory, Proposed

FOLDER = Path(__file__).parents[1] / "agents" / "understanding" / "sentences"
MOVES_MONEY = ("buy", "sell", "edit_order", "cancel", "rebalance", "standing")
# The arguments of a query that a label gives, after its name and stocks.
LABELLED = ("measures", "term", "kinds", "side", "quantity", "amount", "fraction", "sell_everything")


@dataclass(frozen=True)
class Sentence:
    turns: list[str]
    labels: list[str]
    is_trap: bool


def load(name):
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    pairs = [line.rsplit(" = ", 1) for line in lines if line and not line.startswith("#")]
    return [
        Sentence(said.removeprefix("! ").split(" >> "), label.split(" / "), said.startswith("! "))
        for said, label in pairs
    ]


def converse(*turns, memory=None):
    """The reading of the last turn, with what the earlier ones would have left in memory."""
    memory = memory or Memory()
    for turn in turns:
        reading = rules.read(turn, memory)
        memory = replace(memory, pending=None, history=[*memory.history, ("user", turn)])
        for request in reading.requests:
            memory = replace(memory, asked=[request, *memory.asked])
            memory = replace(memory, symbol=getattr(request, "symbol", None) or memory.symbol)
            if isinstance(request, Reply):
                memory = replace(memory, pending=request.pending)
            elif isinstance(request, Order):
                order = Proposed(request.symbol, request.side)
                memory = replace(memory, has_proposal=True, proposed=order, last_order=order)
            elif getattr(request, "confirmed", None) is False:
                memory = replace(memory, pending=request.model_dump(mode="json") | {"confirmed": True})
    return reading


def summary(requests):
    """Each request as its kind and the fields that differ from their defaults. Remarks are left out."""
    remarks = [each for each in requests if isinstance(each, Reply) and each.outcome == "answered"]
    return " + ".join(_one(each) for each in requests if each not in remarks)


def _one(request):
    if isinstance(request, Reply):
        waiting = request.pending or {}
        return "which" if "options" in waiting else "ask" if waiting else "reply"
    if isinstance(request, Standing):
        return _standing(request.terms.model_dump(exclude_defaults=True))
    if isinstance(request, Query):
        told = [f"{name}={_word(request.given[name])}" for name in LABELLED if name in request.given]
        told = [each for each in told if request.name == "what_if" or not each.startswith("side")]
        return " ".join([request.name, *map(_word, request.subjects), *told])
    fields = request.model_dump(exclude_defaults=True, exclude={"only_orders"})
    side = [fields.pop("side").lower()] if "side" in fields else []
    words = side if isinstance(request, Order) else [request.kind, *side]
    words += [_word(fields.pop("symbol"))] if "symbol" in fields else []
    return " ".join(words + [f"{name}={_word(value)}" for name, value in fields.items()])


def _standing(terms):
    words = ["standing", terms.pop("action"), *([_word(terms.pop("symbol"))] if "symbol" in terms else [])]
    steps = [_word(step) for step in terms.pop("steps", [])]
    return " ".join(words + steps + [f"{name}={_word(value)}" for name, value in terms.items()])


def _word(value):
    if isinstance(value, dict):
        pairs = (
            value.values() if "scope" in value else (part for pair in sorted(value.items()) for part in pair)
        )
        return ":".join(map(_word, pairs))
    if isinstance(value, list):
        return ",".join(sorted(map(_word, value)))
    if hasattr(value, "normalize"):
        return format(round(value, 4).normalize(), "f")
    return str(value).removesuffix(".KS").removesuffix(".KQ")


@dataclass(frozen=True)
class Score:
    total: int
    misread: list[str]
    wrong_orders: list[str]

    @property
    def right(self):
        return 1 - len(self.misread) / self.total


def score(sentences):
    """A wrong order is any order, edit, cancellation or rebalance that no label of its sentence has."""
    misread, wrong_orders = [], []
    for sentence in sentences:
        read = summary(converse(*sentence.turns).requests)
        if read in sentence.labels:
            continue
        misread.append(f"{' >> '.join(sentence.turns)}  read as  {read}  not  {sentence.labels[0]}")
        allowed = {request for label in sentence.labels for request in label.split(" + ")}
        if any(request.startswith(MOVES_MONEY) and request not in allowed for request in read.split(" + ")):
            wrong_orders.append(misread[-1])
    return Score(len(sentences), misread, wrong_orders)
