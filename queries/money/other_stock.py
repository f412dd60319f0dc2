"""What the investor's own trades in one stock would have made in another."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from foundation.words import say, short_won
from market import instruments
from queries import cells
from queries.money import alternatives, gains, performance_words
from queries.money.scope import Scope, names_of, outcome, total
from queries.periods import Period, short_day
from queries.results import Column, Result, Table


def answer(symbol: str, others: Sequence[str], scope: Scope) -> Result:
    own, today = instruments.get(symbol), scope.context.today
    rivals = [each for each in instruments.get_many(others).values() if each != own]
    label = say("{names} in place of {name}", names=names_of(rivals), name=own.label)
    result = Result(_("Had you bought"), scope.understood(label), "", subject=label)
    steps = [step for step in scope.steps if step.symbol == symbol and step.quantity]
    if not steps:
        result.sentence = say("Your records hold no {what} in that period.", what=own.label)
        return result
    window = gains.Window.of(Period(steps[0].record.day, today))
    made = gains.over(scope.replays, window, scope.view, lambda stock: stock == own)
    if made.known_gain is None:
        result.sentence = say("{names} is left out, for want of prices in that period.", names=own.label)
        return result
    lines = [
        say(
            "From {day} you put {paid} into {name}, and have made {outcome}.",
            day=short_day(window.start, with_year=True),
            paid=short_won(total(step.cost for step in steps if step.quantity > 0)),
            name=own.label,
            outcome=outcome(made.gain),
        )
    ]
    result.rows = [cells.about(own) | {"gain": made.gain}]
    for rival in rivals:
        gain = alternatives.gain_in(made, gains.won_prices(scope.view, rival, made.days, window))
        if gain is None:
            day = short_day(window.start, with_year=True)
            result.gaps.append(say("I have no price of {name} from before {day}.", name=rival.label, day=day))
        else:
            result.rows.append(cells.about(rival) | {"gain": gain})
            lines.append(performance_words.same_money(rival.label, gain, made.gain))
    result.sentence = " ".join(lines)
    result.columns = {"gain": Column(_("Gain or loss"), "short_won", signed=True)}
    result.blocks = [Table(["gain"])]
    result.notes = [_("What you are compared with is its price alone, without dividends.")]
    result.sources = scope.sources([symbol, *others])
    return result
