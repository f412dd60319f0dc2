"""KRX quotes, multiples and investor flows from KIS, on the operator's own key."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings

from market.errors import SourceFailure
from market.health import Status
from market.models import Flow
from market.providers import replies
from market.providers.interface import Multiples
from market.providers.kis.errors import BadKey, KisError, Refused
from market.providers.kis.transport import TOO_FAST, Kis

SOURCE = "kis"
PREFIX = "/uapi/domestic-stock/v1/quotations/"
HALTED = "58"


@dataclass(frozen=True)
class Quotation:
    multiples: Multiples
    # The day's open, high, low and volume. None while it is halted, or has not traded yet.
    day_so_far: tuple[float | None, float | None, float | None, float] | None
    sector_name: str
    shares: int | None


def is_configured() -> bool:
    return bool(settings.KIS_DATA_APP_KEY)


@replies.understood()
def quotation(code: str) -> Quotation:
    row = _output("inquire-price", "FHKST01010100", code)
    # An unknown code is answered with zeros.
    if not (price := replies.positive(row["stck_prpr"])):
        raise SourceFailure(Status.NO_DATA, f"no price for {code}")
    shares, volume = replies.whole(row.get("lstn_stcn")), replies.positive(row["acml_vol"])
    per, pbr = replies.positive(row.get("per")), replies.positive(row.get("pbr"))
    opened, high, low = (replies.positive(row[name]) for name in ("stck_oprc", "stck_hgpr", "stck_lwpr"))
    halted = row.get("temp_stop_yn") == "Y" or row.get("iscd_stat_cls_code") == HALTED
    return Quotation(
        multiples=Multiples(price, per, pbr, price * shares if shares else None, SOURCE),
        day_so_far=(opened, high, low, volume) if volume and not halted else None,
        sector_name=replies.text(row.get("bstp_kor_isnm")),
        shares=shares,
    )


@replies.understood()
def flows(code: str) -> list[Flow]:
    found = [
        Flow(
            date=replies.day(row["stck_bsop_date"]),
            unit="shares",
            foreign_net=replies.whole(row["frgn_ntby_qty"]),
            institution_net=replies.whole(row["orgn_ntby_qty"]),
            individual_net=replies.whole(row["prsn_ntby_qty"]),
            source=SOURCE,
        )
        for row in _output("inquire-investor", "FHKST01010900", code)
        if row["stck_bsop_date"]
    ]
    if not found:
        raise SourceFailure(Status.NO_DATA, f"no flows for {code}")
    return found


def _output(path: str, tr_id: str, code: str) -> Any:
    kis = Kis(settings.KIS_DATA_HOST, settings.KIS_DATA_APP_KEY, settings.KIS_DATA_APP_SECRET)
    try:
        reply = kis.get(PREFIX + path, tr_id, {"FID_COND_MRKT_DIV_CODE": "J", "FID_INPUT_ISCD": code})
    except KisError as error:
        raise SourceFailure(_status_of(error), str(error)) from None
    if not reply.get("output"):
        raise SourceFailure(Status.NO_DATA, f"nothing for {code}")
    return reply["output"]


def _status_of(error: KisError) -> str:
    if isinstance(error, BadKey):
        return Status.BAD_KEY
    if isinstance(error, Refused):
        return Status.NO_DATA
    return Status.QUOTA if any(code in str(error) for code in TOO_FAST) else Status.OUTAGE
