"""Ready-made screens, for "find me some value stocks"."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PresetName = Literal[
    "value", "dividend", "growth", "quality", "large", "momentum", "oversold", "fallen", "steady"
]


class Preset(NamedTuple):
    label: "StrOrPromise"
    # Each is a measure, its least and its most.
    filters: tuple[tuple[str, float | None, float | None], ...]
    sort: str


PRESETS: dict[str, Preset] = {
    # Below these floors, a multiple usually comes from a one-off gain.
    "value": Preset(_("Cheap by earnings and assets"), (("per", 3, 10), ("pbr", 0.2, 1)), "-market_cap"),
    "dividend": Preset(_("High dividends"), (("dividend_yield", 0.03, 0.15),), "-dividend_yield"),
    "growth": Preset(
        _("Growing and profitable"),
        (("revenue_growth", 0.15, None), ("operating_margin", 0.05, None)),
        "-revenue_growth",
    ),
    "quality": Preset(
        _("Highly profitable"), (("roe", 0.12, None), ("operating_margin", 0.12, None)), "-market_cap"
    ),
    "large": Preset(_("The largest companies"), (), "-market_cap"),
    "momentum": Preset(_("Rising near their highs"), (("from_high", -0.05, None),), "-return_3m"),
    "oversold": Preset(_("Oversold by RSI"), (("rsi", None, 30),), "rsi"),
    "fallen": Preset(_("Far below their highs"), (("from_high", None, -0.2),), "from_high"),
    "steady": Preset(_("The least volatile"), (("volatility", None, 0.3),), "volatility"),
}
