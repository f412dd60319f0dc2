"""KIS's service for US stocks."""

from datetime import date
from decimal import Decimal

from foundation.errors import Refusal
from foundation.rest import plain
from foundation.words import say
from market import clock, sessions
from market.providers.kis.transport import Reply
from portfolio.costs import BUY
from trading.brokers.kis import matching, service
from trading.brokers.kis.service import Balance, Held, Listed, Service
from trading.models import Order

PATH = "/uapi/overseas-stock/v1/trading/"
# Each exchange as the quote service spells it, and as the trading service does.
EXCHANGES = {"NAS": "NASD", "NYS": "NYSE", "AMS": "AMEX"}
LIMIT_ORDER, CANCEL = "00", "02"


class Overseas(Service):
    exchange, currency = "US", "USD"

    def code_of(self, order: Order) -> str:
        return order.symbol.replace("-", "/")

    def route(self, order: Order) -> dict[str, str]:
        """An order must name its exchange, which only a quote from that exchange confirms."""
        for quoting, trading in EXCHANGES.items():
            query = {"AUTH": "", "EXCD": quoting, "SYMB": self.code_of(order)}
            reply = self.kis.get("/uapi/overseas-price/v1/quotations/price", "HHDFS00000300", query)
            if service.read(lambda reply: Decimal((reply.get("output") or {}).get("last") or 0), reply):
                return {"listed_on": trading}
        raise Refusal(
            "not_at_kis", say("KIS does not quote {name} on a US exchange.", name=order.instrument.label)
        )

    def buying_power(self, order: Order) -> Decimal:
        return self._dollars(order.reference["listed_on"], self.code_of(order), order.limit_price)

    def place(self, order: Order) -> Reply:
        buying = order.side == BUY
        body = {
            "OVRS_EXCG_CD": order.reference["listed_on"],
            "PDNO": self.code_of(order),
            "ORD_QTY": str(order.quantity),
            "OVRS_ORD_UNPR": plain(order.limit_price),
            "ORD_DVSN": LIMIT_ORDER,
            "SLL_TYPE": "" if buying else "00",
            "ORD_SVR_DVSN_CD": "0",
            "CTAC_TLNO": "",
            "MGCO_APTM_ODNO": "",
        }
        # The mock host's id for a sale does not follow the pattern of the others.
        tr_id = self.tr_id("TTTT1002U", "VTTT1002U") if buying else self.tr_id("TTTT1006U", "VTTT1001U")
        return self.kis.post(PATH + "order", tr_id, self.account | body)

    def cancel(self, order: Order) -> None:
        body = {
            "OVRS_EXCG_CD": order.reference["listed_on"],
            "PDNO": self.code_of(order),
            "ORGN_ODNO": f"{order.reference['number']:010}",
            "RVSE_CNCL_DVSN_CD": CANCEL,
            "ORD_QTY": str(order.quantity - order.filled_quantity),
            "OVRS_ORD_UNPR": "0",
            "MGCO_APTM_ODNO": "",
            "ORD_SVR_DVSN_CD": "0",
        }
        self.kis.post(PATH + "order-rvsecncl", self.tr_id("TTTT1004U", "VTTT1004U"), self.account | body)

    def orders(self, start: date, end: date) -> list[Listed]:
        query = {
            "PDNO": "" if self.kis.is_mock else "%",
            "ORD_STRT_DT": f"{start:%Y%m%d}",
            "ORD_END_DT": f"{end:%Y%m%d}",
            "SLL_BUY_DVSN": "00",
            "CCLD_NCCS_DVSN": "00",
            "OVRS_EXCG_CD": "" if self.kis.is_mock else "NASD",
            "SORT_SQN": "DS",
            "ORD_DT": "",
            "ORD_GNO_BRNO": "",
            "ODNO": "",
        }
        pages = self.kis.pages(
            PATH + "inquire-ccnl", self.tr_id("TTTS3035R", "VTTS3035R"), self.account | query, 200
        )
        return service.orders_among(service.rows(pages, "output"), _listed)

    def balance(self) -> Balance:
        held: dict[str, Held] = {}
        # On the real host NASD stands for all three.
        for exchange in EXCHANGES.values() if self.kis.is_mock else ["NASD"]:
            query = self.account | {"OVRS_EXCG_CD": exchange, "TR_CRCY_CD": "USD"}
            pages = self.kis.pages(PATH + "inquire-balance", self.tr_id("TTTS3012R", "VTTS3012R"), query, 200)
            held |= {
                holding.code: holding
                for holding in (service.read(_held, row) for row in service.rows(pages, "output1"))
            }
        if self.kis.is_mock:
            return Balance(list(held.values()), self._mock_cash())
        query = {"WCRC_FRCR_DVSN_CD": "02", "NATN_CD": "840", "TR_MKET_CD": "00", "INQR_DVSN_CD": "00"}
        reply = self.kis.get(PATH + "inquire-present-balance", "CTRP6504R", self.account | query)
        return Balance(list(held.values()), *service.read(_deposit, reply))

    def _mock_cash(self) -> Decimal:
        """The mock host gives no deposit in dollars: it is the buying power plus what open orders hold."""
        now = clock.now()
        today = sessions.local_day(self.exchange, now)
        held_back = sum(
            row.remaining * row.price
            for row in self.orders(today, today)
            if row.side == BUY and not matching.has_lapsed(self.exchange, today, now)
        )
        return self._dollars("NASD", "AAPL", Decimal(100)) + held_back

    def _dollars(self, exchange: str, code: str, price: Decimal) -> Decimal:
        query = {"OVRS_EXCG_CD": exchange, "OVRS_ORD_UNPR": plain(price), "ITEM_CD": code}
        reply = self.kis.get(
            PATH + "inquire-psamount", self.tr_id("TTTS3007R", "VTTS3007R"), self.account | query
        )
        # Dollars alone: the other figures count won that the broker would convert.
        return service.read(lambda reply: Decimal(reply["output"]["ovrs_ord_psbl_amt"]), reply)


def _deposit(reply: Reply) -> tuple[Decimal, bool]:
    """The dollars, and whether trades are still settling. An account with none has no row for them."""
    for row in reply["output2"]:
        if row["crcy_cd"] == "USD":
            unsettled = (Decimal(row.get(name) or 0) for name in ("frcr_buy_amt_smtl", "frcr_sll_amt_smtl"))
            return Decimal(row["frcr_dncl_amt_2"]), any(unsettled)
    return Decimal(0), False


def _held(row: Reply) -> Held:
    return Held(row["ovrs_pdno"], Decimal(row["ovrs_cblc_qty"]), Decimal(row["frcr_pchs_amt1"]))


def _listed(row: Reply) -> Listed:
    # 완료 also marks an order that expired unfilled, so only the quantities tell a fill.
    refused = row.get("prcs_stat_name", "").strip() == "거부"
    return Listed(
        exchange=Overseas.exchange,
        day=date.fromisoformat(row["ord_dt"]),
        number=int(row["odno"]),
        branch=row.get("ord_gno_brno", ""),
        time=service.time_of(row["ord_tmd"]),
        code=row["pdno"],
        side=service.SIDES[row["sll_buy_dvsn_cd"]],
        quantity=service.whole(row["ft_ord_qty"]),
        price=Decimal(row["ft_ord_unpr3"]),
        filled_quantity=service.whole(row["ft_ccld_qty"]),
        filled_amount=Decimal(row["ft_ccld_amt3"]),
        remaining=service.whole(row["nccs_qty"]),
        refusal=(row.get("rjct_rson_name", "").strip() or "거부") if refused else "",
    )
