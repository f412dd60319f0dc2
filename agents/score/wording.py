"""The track record in sentences, for the page and for chat alike."""

from django.utils.translation import gettext as _

from agents.score.record import Performance
from agents.score.samples import ENOUGH, Sample
from foundation.words import day, percent, say

# A year of trading days. Over less, luck swamps any skill.
ENOUGH_DAYS = 250


def performance(result: Performance | None) -> str:
    if result is None or result.portfolio is None:
        return _("This portfolio has no history to measure yet.")
    values = {"since": day(result.since), "mine": percent(result.portfolio, 2, signed=True)}
    if result.kospi is None:
        return say("Since {since} you are {mine} after costs. KOSPI's figure is missing.", **values)
    text = say(
        "Since {since} you are {mine} after costs, and KOSPI is {kospi}.",
        **values,
        kospi=percent(result.kospi, 2, signed=True),
    )
    return f"{text} {_('So short a time says little about skill.')}" if result.days < ENOUGH_DAYS else text


def average(sample: Sample) -> str:
    if sample.mean is None:
        return "–"
    mean = percent(sample.mean, signed=True)
    return mean if sample.margin is None else f"{mean} ± {percent(sample.margin)}"


def caution(sample: Sample) -> str:
    if sample.too_small:
        return say("That is too few to judge by: it takes {count}.", count=ENOUGH)
    return (
        _("That is more than chance would explain.") if sample.sign else _("Chance alone could explain that.")
    )


def decision(kind: str, sample: Sample, horizon: int) -> str:
    values = {"count": sample.count, "days": horizon, "gain": average(sample)}
    if kind == "rejected" and sample.count:
        text = say(
            "Rejections: {count}. After {days} trading days, saying no had gained you {gain} on average.",
            **values,
        )
    elif sample.count:
        text = say(
            "Edits: {count}. After {days} trading days, the change had gained you {gain} on average.",
            **values,
        )
    elif kind == "rejected":
        return say("No rejected order is {days} trading days old yet.", **values)
    else:
        return say("No edited order is {days} trading days old yet.", **values)
    return f"{text} {caution(sample)}"
