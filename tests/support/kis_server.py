"""A stand-in for KIS on loopback, with the quirks that its users report.

It holds its own accounts and order book, and shares no code with the client.
"""

import json
import socket
import threading
import time
from collections import defaultdict, deque
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

SEOUL, NEW_YORK = ZoneInfo("Asia/Seoul"), ZoneInfo("America/New_York")
DOMESTIC, OVERSEAS = "/uapi/domestic-stock/v1/trading/", "/uapi/overseas-stock/v1/trading/"
# Each path's handler, and its tr_ids on the real host and on the mock one.
ROUTES = {
    DOMESTIC + "order-cash": ("place", "TTTC0012U TTTC0011U", "VTTC0012U VTTC0011U"),
    DOMESTIC + "order-rvsecncl": ("cancel", "TTTC0013U", "VTTC0013U"),
    DOMESTIC + "inquire-daily-ccld": ("domestic_orders", "TTTC0081R", "VTTC0081R"),
    DOMESTIC + "inquire-balance": ("domestic_balance", "TTTC8434R", "VTTC8434R"),
    DOMESTIC + "inquire-psbl-order": ("domestic_power", "TTTC8908R", "VTTC8908R"),
    OVERSEAS + "order": ("place", "TTTT1002U TTTT1006U", "VTTT1002U VTTT1001U"),
    OVERSEAS + "order-rvsecncl": ("cancel", "TTTT1004U", "VTTT1004U"),
    OVERSEAS + "inquire-ccnl": ("overseas_orders", "TTTS3035R", "VTTS3035R"),
    OVERSEAS + "inquire-balance": ("overseas_balance", "TTTS3012R", "VTTS3012R"),
    OVERSEAS + "inquire-psamount": ("overseas_power", "TTTS3007R", "VTTS3007R"),
    OVERSEAS + "inquire-present-balance": ("overseas_cash", "CTRP6504R", "VTRP6504R"),
    "/uapi/overseas-price/v1/quotations/price": ("overseas_price", "HHDFS00000300", "HHDFS00000300"),
}
BUYS = {"TTTC0012U", "VTTC0012U", "TTTT1002U", "VTTT1002U"}
ON_NYSE = {"KO", "JPM", "XOM"}


class Refuse(Exception):
    def __init__(self, code, message, status=200):
        self.reply, self.status = {"rt_cd": "1", "msg_cd": code, "msg1": f"{message}      "}, status


@dataclass
class BookedOrder:
    number: int
    code: str
    side: str
    quantity: int
    price: Decimal
    at: datetime
    remaining: int
    filled: int = 0
    amount: Decimal = Decimal(0)
    parent: int = 0
    listed: bool = True

    @property
    def currency(self):
        return currency_of(self.code)

    @property
    def day(self):
        return f"{self.at.astimezone(SEOUL if self.currency == 'KRW' else NEW_YORK):%Y%m%d}"


def currency_of(code):
    return "KRW" if code[0].isdigit() else "USD"


@dataclass
class Account:
    number: str
    app_key: str
    app_secret: str
    cash: dict
    # Each code's quantity and total cost. One that is sold out lingers at 0, as at KIS.
    holdings: dict = field(default_factory=lambda: defaultdict(lambda: [0, Decimal(0)]))
    # Shares bought on credit, each (code, quantity, cost), which the balance lists in rows of their own.
    loans: list = field(default_factory=list)
    # Dollars of purchases that have yet to settle, and so are still in the deposit.
    unsettled: Decimal = Decimal(0)
    # With 통합증거금, won pays for US purchases and the buying power in dollars reads 0.
    pays_in_won: bool = False
    orders: list = field(default_factory=list)
    token: str | None = None
    tokens_issued: int = 0

    @property
    def placed(self):
        return [order for order in self.orders if not order.parent]

    def free(self, currency):
        resting = (o for o in self.orders if o.side == "BUY" and o.currency == currency)
        return self.cash[currency] - sum(order.remaining * order.price for order in resting)

    def fill(self, order, quantity, price):
        amount, holding = quantity * Decimal(price), self.holdings[order.code]
        order.filled, order.amount = order.filled + quantity, order.amount + amount
        order.remaining = max(order.remaining - quantity, 0)
        fee = int(amount * Decimal("0.00014")) if order.currency == "KRW" else round(amount / 400, 2)
        if order.side == "BUY":
            holding[:] = holding[0] + quantity, holding[1] + amount
            self.cash[order.currency] -= amount + fee
        else:
            holding[:] = holding[0] - quantity, holding[1] * (holding[0] - quantity) / holding[0]
            self.cash[order.currency] += (
                amount - fee - (int(amount * Decimal("0.0015")) if order.currency == "KRW" else 0)
            )


class StandIn:
    """`quote(code)` gives the price at which a marketable order fills, or None to leave every order resting.

    Each name put in `faults` spoils the next order or cancel: "lost", "garbled" and "timeout_code" act on it
    and then spoil the reply, "dropped" never acts on it, and "too_fast" and "refused_500" turn it away.
    A message code in capitals or digits acts on it and then answers with that code. `fault_source`, if set,
    is asked for one whenever that queue is empty. Each code in `read_faults` answers the next read.
    """

    def __init__(self, now, quote, mock=True, page_size=15, calls_a_second=None):
        self.now, self.quote, self.mock = now, quote, mock
        self.page_size, self.calls_a_second = page_size, calls_a_second
        self.accounts, self.faults, self.fault_source = {}, deque(), None
        self.routes, self.down, self.lists_new_orders = dict(ROUTES), False, True
        self.calls, self.rate_refusals, self.throttled = defaultdict(list), 0, False
        self.read_faults = deque()
        self.lock, self.numbers = threading.RLock(), count(1001)

    def open_account(self, won=100_000_000, dollars=50_000):
        n = len(self.accounts) + 1
        cash = {"KRW": Decimal(won), "USD": Decimal(dollars)}
        account = Account(f"{50_000_000 + n}01", f"PSappkey{n:06}", f"s3cr3t/appsecret+{n:06}=", cash)
        self.accounts[account.app_key] = account
        return account

    def book(self, account, code, side, quantity, price):
        """An order arrives, from the API or from the investor's own app."""
        order = BookedOrder(next(self.numbers), code, side, quantity, Decimal(price), self.now(), quantity)
        order.listed = self.lists_new_orders
        account.orders.append(order)
        quote = self.quote(code)
        if quote and (quote <= order.price if side == "BUY" else quote >= order.price):
            account.fill(order, quantity, quote)
        return order

    def answer(self, path, headers, values):
        """The status, body and `tr_cont` of the reply. A status of None hangs up."""
        if self.down:
            return 503, "<html>점검 중</html>", ""
        if path == "/oauth2/tokenP":
            return self.issue_token(values)
        try:
            account, (name, real_ids, mock_ids) = self.admit(headers), self.routes[path]
            if headers["tr_id"] not in (mock_ids if self.mock else real_ids).split():
                raise Refuse("OPSQ0002", "없는 서비스 코드 입니다")
            if "/trading/" in path and values["CANO"] + values["ACNT_PRDT_CD"] != account.number:
                raise Refuse("OPSQ2000", "ERROR : INPUT INVALID_CHECK_ACNO")
            fault = self.next_fault() if name in ("place", "cancel") else None
            if name not in ("place", "cancel") and self.read_faults:
                raise Refuse(self.read_faults.popleft(), "처리 중 오류입니다.", 500)
            if fault == "dropped":
                return None, None, ""
            if fault == "too_fast":
                raise Refuse("EGW00201", "초당 거래건수를 초과하였습니다.", 500)
            if fault == "refused_500":
                raise Refuse("APBK0918", "장운영시간이 아닙니다.", 500)
            handler = name if callable(name) else getattr(self, name)
            reply = {"rt_cd": "0", "msg_cd": "KIOK0000", "msg1": "정상"} | handler(account, headers, values)
            if fault == "timeout_code":
                raise Refuse("EGW00301", "연결 시간이 초과되었습니다.", 500)
            if fault and not fault.islower():
                raise Refuse(fault, "처리 중 오류입니다.", 500)
        except Refuse as refusal:
            return refusal.status, refusal.reply, ""
        if fault:
            return (None, None, "") if fault == "lost" else (502, "<html>Bad Gateway</html>", "")
        return 200, reply, reply.pop("tr_cont", "D")

    def next_fault(self):
        return self.faults.popleft() if self.faults else self.fault_source and self.fault_source()

    def issue_token(self, body):
        account = self.accounts.get(body["appkey"])
        if account is None or account.app_secret != body["appsecret"]:
            return 403, {"error_code": "EGW00103", "error_description": "유효하지 않은 AppKey입니다."}, ""
        account.tokens_issued += 1
        account.token = f"eyJtoken{next(self.numbers)}"
        return 200, {"access_token": account.token, "token_type": "Bearer", "expires_in": 86400}, ""

    def admit(self, headers):
        account = self.accounts[headers["appkey"]]
        if headers["appsecret"] != account.app_secret:
            raise Refuse("EGW00304", "고객식별키가 유효하지 않습니다.", 500)
        if headers["authorization"] != f"Bearer {account.token}":
            raise Refuse("EGW00123", "기간이 만료된 token 입니다.", 500)
        calls, now = self.calls[account.app_key], time.monotonic()
        if self.throttled or (
            self.calls_a_second
            and sum(now - at < 1 for at in calls[-self.calls_a_second :]) >= self.calls_a_second
        ):
            self.rate_refusals += 1
            raise Refuse("EGW00201", "초당 거래건수를 초과하였습니다.", 500)
        calls.append(now)
        return account

    def place(self, account, headers, body):
        assert all(isinstance(value, str) for value in body.values()) and body["ORD_DVSN"] == "00"
        code, quantity = body["PDNO"], int(body["ORD_QTY"])
        side, price = (
            "BUY" if headers["tr_id"] in BUYS else "SELL",
            Decimal(body.get("ORD_UNPR") or body["OVRS_ORD_UNPR"]),
        )
        if currency_of(code) == "USD" and body["OVRS_EXCG_CD"] != ("NYSE" if code in ON_NYSE else "NASD"):
            raise Refuse("APBK0656", "해당종목정보가 없습니다.")
        if side == "BUY" and quantity * price > account.free(currency_of(code)):
            raise Refuse("APBK0952", "주문가능금액을 초과 했습니다")
        if side == "SELL" and quantity > account.holdings[code][0]:
            raise Refuse("APBK0400", "주문 가능한 수량을 초과하였습니다.")
        return self.receipt(self.book(account, code, side, quantity, price))

    def cancel(self, account, headers, body):
        order = next(order for order in account.orders if order.number == int(body["ORGN_ODNO"]))
        if not order.remaining:
            raise Refuse("APBK0927", "정정취소 가능수량이 없습니다.")
        row = BookedOrder(
            next(self.numbers),
            order.code,
            order.side,
            order.remaining,
            Decimal(0),
            self.now(),
            0,
            parent=order.number,
        )
        order.remaining = 0
        account.orders.append(row)
        return self.receipt(row)

    def receipt(self, order):
        output = {"KRX_FWDG_ORD_ORGNO": "06010", "ODNO": f"{order.number:010}", "ORD_TMD": "093000"}
        return {"msg_cd": "APBK0013", "output": output}

    def page(self, name, rows, headers, query, width):
        cursor = query[f"CTX_AREA_NK{width}"]
        assert bool(cursor) == (headers.get("tr_cont") == "N")
        end = int(cursor or 0) + self.page_size
        if not rows:
            return {"rt_cd": "7", "msg_cd": "KIOK0560", "msg1": "조회할 내용이 없습니다"}
        cursors = {f"ctx_area_fk{width}": "query", f"ctx_area_nk{width}": f"{end}  "}
        return {name: rows[end - self.page_size : end], "tr_cont": "M" if end < len(rows) else "D", **cursors}

    def listed(self, account, currency, start, end):
        for order in account.orders:
            if order.listed and order.currency == currency and start <= order.day <= end:
                no_parent = "0000000000" if self.mock else ""
                yield order, {
                    "ord_dt": order.day,
                    "ord_tmd": f"{order.at.astimezone(SEOUL):%H%M%S}",
                    "odno": str(order.number),
                    "orgn_odno": f"{order.parent:010}" if order.parent else no_parent,
                    "sll_buy_dvsn_cd": "02" if order.side == "BUY" else "01",
                    "pdno": order.code,
                }  # fmt: skip

    def domestic_orders(self, account, headers, query):
        names = ("ord_qty", "ord_unpr", "tot_ccld_qty", "tot_ccld_amt", "rmn_qty")
        rows = [
            row
            | figures(names, order)
            | {"ord_gno_brno": "06010", "rjct_qty": "0", "cncl_yn": "", "cncl_cfrm_qty": "0"}
            for order, row in self.listed(account, "KRW", query["INQR_STRT_DT"], query["INQR_END_DT"])
        ]
        return self.page("output1", rows, headers, query, 100)

    def overseas_orders(self, account, headers, query):
        names = ("ft_ord_qty", "ft_ord_unpr3", "ft_ccld_qty", "ft_ccld_amt3", "nccs_qty")
        rows = [
            row | figures(names, order) | {"prcs_stat_name": "완료", "rjct_rson_name": ""}
            for order, row in self.listed(account, "USD", query["ORD_STRT_DT"], query["ORD_END_DT"])
        ]
        return self.page("output", rows, headers, query, 200)

    def domestic_balance(self, account, headers, query):
        if query["INQR_DVSN"] != "01":
            raise Refuse("OPSQ2001", "ERROR : INPUT INVALID_CHECK_INQR_DVSN")
        owned = [(code, *holding) for code, holding in account.holdings.items()]
        rows = [
            {"pdno": code, "hldg_qty": str(quantity), "pchs_amt": f"{cost:.0f}"}
            for code, quantity, cost in [*owned, *account.loans]
            if currency_of(code) == "KRW"
        ]
        cash = {"dnca_tot_amt": "1", "prvs_rcdl_excc_amt": f"{account.cash['KRW']:.0f}"}
        return self.page("output1", rows, headers, query, 100) | {"output2": [cash]}

    def overseas_balance(self, account, headers, query):
        rows = [
            {"ovrs_pdno": code, "ovrs_cblc_qty": str(quantity), "frcr_pchs_amt1": f"{cost:.5f}"}
            for code, (quantity, cost) in account.holdings.items()
            if currency_of(code) == "USD"
            and (not self.mock or query["OVRS_EXCG_CD"] == ("NYSE" if code in ON_NYSE else "NASD"))
        ]
        return self.page("output1", rows, headers, query, 200)

    def domestic_power(self, account, headers, query):
        free = account.free("KRW")
        return {"output": {"nrcvb_buy_amt": f"{free:.0f}", "max_buy_amt": f"{free * 5 / 2:.0f}"}}

    def overseas_power(self, account, headers, query):
        free = account.free("USD")
        dollars_alone = 0 if account.pays_in_won else free
        return {
            "output": {
                "ovrs_ord_psbl_amt": f"{dollars_alone:.2f}",
                "frcr_ord_psbl_amt1": f"{free + 9999:.2f}",
            }
        }

    def overseas_cash(self, account, headers, query):
        dollars = {
            "crcy_cd": "USD",
            "frcr_dncl_amt_2": f"{account.cash['USD'] + account.unsettled:.6f}",
            "frcr_buy_amt_smtl": f"{account.unsettled:.6f}",
            "frcr_sll_amt_smtl": "0.000000",
        }
        yen = dollars | {"crcy_cd": "JPY", "frcr_dncl_amt_2": "70000.000000"}
        return {"output1": [], "output2": [] if self.mock else [yen, dollars], "output3": {}}

    def overseas_price(self, account, headers, query):
        here = query["EXCD"] == ("NYS" if query["SYMB"] in ON_NYSE else "NAS")
        return {"output": {"last": str(self.quote(query["SYMB"]) or 1) if here else ""}}


def figures(names, order):
    return dict(
        zip(
            names,
            map(str, (order.quantity, order.price, order.filled, order.amount, order.remaining)),
            strict=True,
        )
    )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(dict(parse_qsl(urlsplit(self.path).query, keep_blank_values=True)))

    def do_POST(self):
        self.reply(json.loads(self.rfile.read(int(self.headers["content-length"]))))

    def reply(self, values):
        with self.server.kis.lock:
            status, body, more = self.server.kis.answer(urlsplit(self.path).path, self.headers, values)
        if status is None:
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("tr_cont", more)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(**options):
    """Yields the stand-in, with its address in `url`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.kis = StandIn(**options)
        server.kis.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.kis
        finally:
            server.shutdown()
