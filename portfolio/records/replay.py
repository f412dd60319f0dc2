"""The one replay: records in date order, through the splits and transfers between them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import attrgetter

from portfolio.records import ordering
from portfolio.records.account import Problem, Replay, Sale, Step
from portfolio.records.holding import Holding, Lot, Shares
from portfolio.records.record import DEPARTURES, Kind, Record

__all__ = ["Holding", "Lot", "Problem", "Replay", "Sale", "Step", "replay"]


def replay(histories: Mapping[int, Iterable[Record]], *, tracked: bool) -> dict[int, Replay]:
    """Each account's result, by portfolio id. Tracked accounts that share a transfer go in together."""
    records = ordering.in_order(record for history in histories.values() for record in history)
    replaced = ordering.replaced_splits(records)
    player = _Player(
        {portfolio_id: Replay(tracked) for portfolio_id in histories},
        ordering.paired_transfers(records) if tracked else {},
    )
    for _day, same_day in groupby(records, attrgetter("day")):
        for record in same_day:
            if id(record) not in replaced:
                player.offer(record)
        player.end_day()
    return player.accounts


class _Player:
    """Holds a record back, within its day, until the shares that it needs have arrived."""

    def __init__(self, accounts: dict[int, Replay], departure_of: dict[int, Record]) -> None:
        self.accounts, self.departure_of = accounts, departure_of
        self.in_transit: dict[int, Shares | None] = {}
        self.waiting: dict[str, dict[int, deque[Record]]] = defaultdict(lambda: defaultdict(deque))

    def offer(self, record: Record) -> None:
        if not self._can_count(record):
            self.waiting[record.symbol][record.portfolio_id].append(record)
            return
        if record.kind == Kind.BALANCE and record.symbol in self.waiting:
            self._count_all(self.waiting[record.symbol][record.portfolio_id])
        self._count(record)
        if self.waiting:
            self._release(record.new_symbol or record.symbol)

    def end_day(self) -> None:
        for symbol, queues in self.waiting.items():
            for portfolio_id in sorted(queues):
                while queues[portfolio_id]:
                    self._count(queues[portfolio_id].popleft())
                    self._release(symbol)
        self.waiting.clear()

    def _can_count(self, record: Record) -> bool:
        if record.kind in DEPARTURES:
            return record.quantity <= self.accounts[record.portfolio_id].held(record.symbol)
        departure = self.departure_of.get(id(record))
        return departure is None or id(departure) in self.in_transit

    def _release(self, symbol: str) -> None:
        queues = self.waiting.get(symbol, {}).values()
        while ready := next((queue for queue in queues if queue and self._next_is_ready(queue)), None):
            self._count(ready.popleft())

    def _next_is_ready(self, queue: deque[Record]) -> bool:
        if self._can_count(queue[0]):
            return True
        # An arrival that waited for its departure may stand behind the sale that needs it.
        arrivals = (each for each in queue if each.kind == Kind.TRANSFER_IN and self._can_count(each))
        arrival = next(arrivals, None) if self.departure_of else None
        if arrival:
            del queue[next(index for index, each in enumerate(queue) if each is arrival)]
            queue.appendleft(arrival)
        return bool(arrival)

    def _count_all(self, queue: deque[Record]) -> None:
        while queue:
            self._count(queue.popleft())

    def _count(self, record: Record) -> None:
        departure = self.departure_of.get(id(record))
        carried = self.in_transit.get(id(departure)) if departure else None
        left = self.accounts[record.portfolio_id].apply(record, carried)
        if record.kind == Kind.TRANSFER_OUT:
            self.in_transit[id(record)] = left
