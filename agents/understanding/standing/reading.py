"""A whole message as standing orders, or as a word about one that exists."""

from agents.runs.requests import Request, Standing, Watch
from agents.understanding import clauses
from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue
from agents.understanding.memory import Memory
from agents.understanding.standing import deeds, managing, one_order, paraphrases, remarks, timing
from agents.understanding.standing.one_order import MOST_STOCKS, Reading
from agents.understanding.standing.sentence import joined, literal

_MOST_NOTED = 120


def read(message: Clause, memory: Memory, loose: dict[str, Cue] | None = None) -> Reading | None:
    """None leaves the message to the other rules. `loose` has further words for the verbs."""
    if request := managing.read(message):
        return Reading([request])
    plain = paraphrases.plainly(message)
    reading = one_order.read(plain, message, memory, loose)
    if reading and reading.sure:
        return _noted(reading, [])
    bare = remarks.set_aside(plain)
    bare = bare if deeds.is_asked_for(bare) else plain
    # A remark may have named a stock that we do not know, so the remembered one is not assumed.
    second = one_order.read(bare, message, Memory(), loose) if bare.text != plain.text else None
    if not (second and second.sure):
        second = _several(bare) or _on_several_days(bare) or second
    kept = bare.typed.split()
    return _noted(second, [word for word in plain.typed.split() if word not in kept]) if second else reading


def _noted(reading: Reading, remarked: list[str]) -> Reading:
    """A card names the words that played no part in its terms."""
    note = {"set_aside": " ".join([*remarked, *reading.strays])[:_MOST_NOTED]}
    return reading._replace(
        requests=[
            each.model_copy(update=note) if isinstance(each, Standing) else each for each in reading.requests
        ]
    )


def _several(message: Clause) -> Reading | None:
    """Orders in one message, each whole by itself. Two trades of one stock may depend on each other."""
    parts = [message.cut(span.start, span.end) for span in clauses.split(message)]
    if not 1 < len(parts) <= MOST_STOCKS or not parts[0].stocks:
        return None
    requests: list[Request] = []
    memory = Memory(symbol=message.stocks[0].symbol if len(message.stocks) == 1 else None)
    for part in parts:
        reading = one_order.read(part, literal(""), memory, None)
        if not (reading and all(isinstance(each, Standing | Watch) for each in reading.requests)):
            return None
        requests += reading.requests
    traded = [each.symbol for each in requests if isinstance(each, Standing) and each.terms.trades]
    return Reading(requests) if len(traded) == len(set(traded)) else None


def _on_several_days(message: Clause) -> Reading | None:
    """Every Monday and Thursday is two schedules."""
    listed = timing.SEVERAL_DAYS.search(message.text)
    if not listed:
        return None
    requests: list[Request] = []
    before, after = message.cut(0, listed.start()), message.cut(listed.end())
    for day in timing.ONE_OF_THE_DAYS.finditer(message.text, *listed.span()):
        reading = one_order.read(
            joined([before, message.cut(*day.span()), after]), literal(""), Memory(), None
        )
        requests += reading.requests if reading else []
        if not (
            reading
            and all(
                isinstance(each, Standing) and each.terms.every and not each.terms.times for each in requests
            )
        ):
            return None
    return Reading(requests) if len(requests) <= MOST_STOCKS else None
