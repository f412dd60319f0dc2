"""KIS's service for KRX stocks."""

from datetime import date
from decimal import Decimal

from foundation.rest import plain
from market.providers.kis.transport import Reply
from portfolio.costs import BUY
from trading.brokers.kis import service
from trading.brokers.kis.service import Balance, Held, Listed, Service
from trading.models import Order

PATH = "/uapi/domestic-stock/v1/trading/"
LIMIT_ORDER, MARKET_ORDER, CANCEL = "00", "01", "02"


class Domestic(Service):
    exchange, currency = "KRX", "KRW"

    def buying_power(self, order: Order) -> Decimal:
        query = {
            "PDNO": self.code_of(order),
            "ORD_UNPR": plain(order.limit_price),
            "ORD_DVSN": MARKET_ORDER,
            "CMA_EVLU_AMT_ICLD_YN": "N",
            "OVRS_ICLD_YN": "N",
        }
        reply = self.kis.get(
            PATH + "inquire-psbl-order", self.tr_id("TTTC8908R", "VTTC8908R"), self.account | query
        )
        # The larger `max_buy_amt` counts credit, which a cash order on a margin account would quietly use.
        return service.read(lambda reply: Decimal(reply["output"]["nrcvb_buy_amt"]), reply)

    def place(self, order: Order) -> Reply:
        buying = order.side == BUY
        body = {
            "PDNO": self.code_of(order),
            "ORD_DVSN": LIMIT_ORDER,
            "ORD_QTY": str(order.quantity),
            "ORD_UNPR": plain(order.limit_price),
            "EXCG_ID_DVSN_CD": "KRX",
            "SLL_TYPE": "" if buying else "01",
            "CNDT_PRIC": "",
        }
        tr_id = self.tr_id("TTTC0012U", "VTTC0012U") if buying else self.tr_id("TTTC0011U", "VTTC0011U")
        return self.kis.post(PATH + "order-cash", tr_id, self.account | body)

    def cancel(self, order: Order) -> None:
        body = {
            "KRX_FWDG_ORD_ORGNO": order.reference["branch"],
            "ORGN_ODNO": f"{order.reference['number']:010}",
            "ORD_DVSN": LIMIT_ORDER,
            "RVSE_CNCL_DVSN_CD": CANCEL,
            "ORD_QTY": "0",
            "ORD_UNPR": "0",
            "QTY_ALL_ORD_YN": "Y",
            "EXCG_ID_DVSN_CD": "KRX",
        }
        self.kis.post(PATH + "order-rvsecncl", self.tr_id("TTTC0013U", "VTTC0013U"), self.account | body)

    def orders(self, start: date, end: date) -> list[Listed]:
        query = {
            "INQR_STRT_DT": f"{start:%Y%m%d}",
            "INQR_END_DT": f"{end:%Y%m%d}",
            "SLL_BUY_DVSN_CD": "00",
            "PDNO": "",
            "CCLD_DVSN": "00",
            "INQR_DVSN": "01",
            "INQR_DVSN_1": "",
            "INQR_DVSN_3": "00",
            "ORD_GNO_BRNO": "",
            "ODNO": "",
            # Asking for KRX alone would hide what the investor's app routed elsewhere.
            "EXCG_ID_DVSN_CD": "KRX" if self.kis.is_mock else "ALL",
        }
        tr_id = self.tr_id("TTTC0081R", "VTTC0081R")
        pages = self.kis.pages(PATH + "inquire-daily-ccld", tr_id, self.account | query, 100)
        return service.orders_among(service.rows(pages, "output1"), _listed)

    def balance(self) -> Balance:
        query = {
            "AFHR_FLPR_YN": "N",
            "OFL_YN": "",
            # A row for each loan date. KIS has withdrawn 02, a row for each stock.
            "INQR_DVSN": "01",
            "UNPR_DVSN": "01",
            "FUND_STTL_ICLD_YN": "N",
            "FNCG_AMT_AUTO_RDPT_YN": "N",
            "PRCS_DVSN": "00",
        }
        tr_id = self.tr_id("TTTC8434R", "VTTC8434R")
        pages = list(self.kis.pages(PATH + "inquire-balance", tr_id, self.account | query, 100))
        holdings = service.by_stock(service.read(_held, row) for row in service.rows(pages, "output1"))
        # The cash once every trade has settled, since the ledger books a trade on its day.
        return Balance(
            holdings, service.read(lambda page: Decimal(page["output2"][0]["prvs_rcdl_excc_amt"]), pages[-1])
        )


def _held(row: Reply) -> Held:
    return Held(row["pdno"][-6:], Decimal(row["hldg_qty"]), Decimal(row["pchs_amt"]))


def _listed(row: Reply) -> Listed:
    return Listed(
        exchange=Domestic.exchange,
        day=date.fromisoformat(row["ord_dt"]),
        number=int(row["odno"]),
        branch=row["ord_gno_brno"],
        time=service.time_of(row["ord_tmd"]),
        code=row["pdno"][-6:],
        side=service.SIDES[row["sll_buy_dvsn_cd"]],
        quantity=service.whole(row["ord_qty"]),
        price=Decimal(row["ord_unpr"]),
        filled_quantity=service.whole(row["tot_ccld_qty"]),
        filled_amount=Decimal(row["tot_ccld_amt"]),
        remaining=service.whole(row["rmn_qty"]),
        refusal="거부" if service.whole(row.get("rjct_qty") or 0) else "",
    )
