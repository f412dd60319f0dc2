"""What a standing order does when its condition is met. Whatever it does, or cannot do, is told."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import Level
from foundation.errors import Refusal
from foundation.words import money, say
from market import sessions, store
from market.errors import MarketError
from market.sessions import Session
from market.store import MarketView
from trading import halt
from trading.tickets import NotNow
from watches import runs
from watches.models import Firing, Obstacle, StandingOrder, Watch
from watches.standing import following, orders, placing, schedule, sizes, wording
from watches.standing.terms import Step, Terms
from watches.standing.triggers import Trigger

Outcome = Firing.Outcome


def meet(trigger: Trigger) -> None:
    """Needs the portfolio's lock, under which a watch that another worker has met shows a later turn."""
    seen = trigger.watch
    same = Watch.objects.filter(pk=seen.pk, status=Watch.Status.ACTIVE, turn=seen.turn, since=seen.since)
    watch = same.select_related("order__portfolio", "order__approval", "user__profile").first()
    if watch is None:
        return
    assert watch.order
    view = store.view()
    turn = _Turn(watch, watch.order, orders.as_of_now([watch.order], view)[watch.order.pk], view)
    if trigger.doubt:
        turn.hold_back()
    elif watch.kind == Watch.Kind.SCHEDULE:
        turn.keep_schedule()
    elif turn.terms.action == "tell":
        turn.alert(trigger)
    else:
        turn.trade(trigger)
    following.finish_if_done(watch.order)


@dataclass
class _Turn:
    watch: Watch
    order: StandingOrder
    terms: Terms
    view: MarketView

    def hold_back(self) -> None:
        if not self.watch.held_back:
            self._update(held_back=True)
            name = wording.name_of(self.watch.symbol)
            self._tell(
                "held_back",
                say("{name} has jumped as in a split not yet reported, so this waits.", name=name),
            )

    def alert(self, trigger: Trigger) -> None:
        for hit in trigger.hits:
            text = wording.reading(self.terms, hit.symbol, hit.value)
            if (
                not trigger.holds
                or hit.day < sessions.last_closed(schedule.exchange_of(self.terms), self.view.at).day
            ):
                text = f"{text} {self._earlier(hit.day)}"
            self._log(f"{self.watch.pk}:{hit.symbol}:{hit.day}", Outcome.TOLD, text, symbol=hit.symbol)
        if trigger.inside is None:
            self._advance(status=Watch.Status.FIRED, reached_at=self.view.at)
        else:
            self._advance(inside=trigger.inside)

    def trade(self, trigger: Trigger) -> None:
        [hit], part, occasion = (
            trigger.hits,
            self.terms.parts[self.watch.step],
            f"{self.watch.pk}:{self.watch.turn}",
        )
        if not trigger.holds:
            text = _(
                "The condition was met for a time and no longer is, so I placed nothing and keep watching."
            )
            self._log(occasion, Outcome.MISSED, text)
            self._advance(since=self.view.at, obstacle="")
            return
        if self.terms.cuts_a_loss(part):
            following.withdraw_those_out_of_reach(self.order, self.terms, self.view)
        outcome = self._place(occasion, part, wording.reading(self.terms, hit.symbol, hit.value))
        if outcome == Outcome.PREPARED:
            self._advance(status=Watch.Status.FIRED, reached_at=self.view.at, obstacle="")
        elif outcome:
            again = sessions.next_open(schedule.exchange_of(self.terms), self.view.at)
            self._advance(since=self.view.at, rests_until=again, obstacle="")

    def keep_schedule(self) -> None:
        """Only the session that is open acts as usual. The one just closed asks, and older ones are told."""
        everything, now = schedule.occasions(self.terms), self.view.at
        due = [each for each in everything if self.watch.due_at and self.watch.due_at <= each.opens <= now]
        latest = (
            due.pop()
            if due and now < sessions.next_open(schedule.exchange_of(self.terms), due[-1].opens)
            else None
        )
        if due:
            days = ", ".join(wording.dated(each.day) for each in due[-6:])
            text = say("Missed, and not made up: {count} ({days}).", count=len(due), days=days)
            self._log(f"missed:{due[-1].day}", Outcome.MISSED, text)
        if latest and not self._act_on(latest, everything.index(latest)):
            self._update(due_at=latest.opens)
            return
        ahead = next((each.opens for each in everything if each.opens > now), None)
        self._advance(due_at=ahead, obstacle="", status=Watch.Status.ACTIVE if ahead else Watch.Status.FIRED)

    def _act_on(self, session: Session, index: int) -> bool:
        """False while it must wait."""
        occasion, late = str(session.day), session.closes <= self.view.at
        if self.order.firings.filter(occasion=occasion).exists():
            return True
        reason = say("This is the order for {day}.", day=wording.dated(session.day))
        if late:
            reason += " " + _("Its session ended before it could be placed, so I am asking you.")
        if self.terms.action == "rebalance":
            return self._rebalance(occasion, late)
        part = self.terms.on_occasion(index)
        if self.terms.saves_up:
            return self._save_up(occasion, part, reason, late)
        return self._place(occasion, part, reason, must_ask=late) is not None

    def _rebalance(self, occasion: str, late: bool) -> bool:
        if stopped := halt.reason(self.order.user_id):
            self._wait(Obstacle.HALTED, stopped)
            return False
        if late and self.watch.user.profile.intervention_level == Level.PILOT:
            self._log(occasion, Outcome.MISSED, _("Its session had ended, so I started no rebalance."))
        else:
            run_id = runs.start(self.order.portfolio, "rebalance", origin="watch")
            self._log(
                occasion, Outcome.PREPARED, _("I am working out the rebalance."), run_id=run_id, open=True
            )
        return True

    def _save_up(self, occasion: str, part: Step, reason: str, late: bool) -> bool:
        """An amount under one share is put by until, with later ones, it buys one."""
        saved = self.order.saved + (part.amount or 0)
        if not sizes.shares_for(
            self.terms, Step(amount=saved), sizes.usual_limit(self.terms, self.view), self.view
        ):
            text = say(
                "{amount} is put by so far, which is not yet one share.",
                amount=money(saved, self.terms.amount_currency),
            )
            self._log(occasion, Outcome.SAVED, text)
        elif outcome := self._place(occasion, Step(amount=saved), reason, must_ask=late):
            # A purchase that was refused is not made up later, so its money is not kept either.
            saved = saved - self._spent(occasion) if outcome == Outcome.PREPARED else self.order.saved
        else:
            return False
        StandingOrder.objects.filter(pk=self.order.pk).update(saved=saved)
        return True

    def _spent(self, occasion: str) -> Decimal:
        leg = self.order.user.proposals.get(
            run_id=self.order.firings.get(occasion=occasion).run_id
        ).legs.get()
        return sizes.cost(self.terms, leg.quantity, leg.limit_price, self.view)

    def _place(self, occasion: str, part: Step, reason: str, must_ask: bool = False) -> Outcome | None:
        """None while something that will pass stands in its way."""
        shown = f"{_('From your standing order.')} {reason}"
        try:
            halt.require_running(self.order.user_id)
            placed = placing.place(
                self.order, self.watch, self.terms, part, shown, self.view, must_ask=must_ask
            )
        except (NotNow, MarketError) as passing:
            obstacle = {"trading_halted": Obstacle.HALTED, "shares_taken": Obstacle.SHARES_TAKEN}
            self._wait(obstacle.get(passing.code, Obstacle.NOT_NOW), f"{reason} {passing.detail}")
            return None
        except Refusal as refusal:
            self._log(occasion, Outcome.REFUSED, f"{reason} {_('I could not place it.')} {refusal.detail}")
            return Outcome.REFUSED
        text = " ".join([reason, *placed.notes, placed.next_step])
        ids: dict[str, Any] = {"run_id": placed.proposal.run_id, "approval_id": placed.proposal.pk}
        self._log(occasion, Outcome.PREPARED, text, quantity=placed.quantity, open=True, **ids)
        return Outcome.PREPARED

    def _earlier(self, day: date) -> str:
        if self.terms.measure:
            return say("That was on {day}.", day=wording.dated(day))
        return _("The condition was met earlier, and no longer is.")

    def _wait(self, obstacle: Obstacle, text: str) -> None:
        if self.watch.obstacle != obstacle:
            self._update(obstacle=obstacle)
            self._tell("waiting", text)

    def _log(
        self,
        occasion: str,
        outcome: Outcome,
        text: str,
        symbol: str = "",
        approval_id: object = None,
        **fields: Any,
    ) -> None:
        noted = {"watch": self.watch, "approval": self.order.approval, "at": self.view.at, "outcome": outcome}
        _firing, new = self.order.firings.get_or_create(
            occasion=occasion, defaults={**noted, "text": text, **fields}
        )
        if new:
            self._tell(outcome, text, symbol, approval_id=approval_id, run_id=fields.get("run_id"))

    def _tell(self, kind: str, text: str, symbol: str = "", **data: Any) -> None:
        following.tell(self.order, self.terms, kind, text, symbol, watch_id=self.watch.pk, **data)

    def _advance(self, **fields: object) -> None:
        self._update(turn=F("turn") + 1, **fields)

    def _update(self, **fields: object) -> None:
        Watch.objects.filter(pk=self.watch.pk).update(**fields)
