"""What a column's heading means."""

import re
from enum import StrEnum
from functools import lru_cache


class Field(StrEnum):
    CODE = "code"
    NAME = "name"
    DAY = "day"
    ACTION = "action"
    QUANTITY = "quantity"
    PRICE = "price"
    AMOUNT = "amount"
    CURRENCY = "currency"
    RATE = "rate"
    FEE = "fee"
    TAX = "tax"
    # What the account paid or got after charges, and the cash left in it.
    NET = "net"
    CASH_BALANCE = "cash_balance"
    SETTLED = "settled"
    DESCRIPTION = "description"
    ASSET_CLASS = "asset_class"
    # A row's state, its own number, and the number of the row that it cancels.
    STATUS = "status"
    NUMBER = "number"
    ORIGINAL_NUMBER = "original_number"
    # What is held, and what it cost.
    HELD = "held"
    AVERAGE_COST = "average_cost"
    COST = "cost"
    WON_COST = "won_cost"
    PURCHASE_RATE = "purchase_rate"
    AS_OF = "as_of"
    # In HAMA's own export: a trade that was booked on top of a later balance.
    COUNTS_FROM = "counts_from"
    # A day's purchases and sales, side by side in one row.
    BUY_QUANTITY = "buy_quantity"
    BUY_PRICE = "buy_price"
    BUY_AMOUNT = "buy_amount"
    SELL_QUANTITY = "sell_quantity"
    SELL_PRICE = "sell_price"
    SELL_AMOUNT = "sell_amount"


# Where a file has two headings for one field, the earlier one here wins. They are written without spaces,
# punctuation, capitals or a currency: "Fees & Comm" is feescomm, and 외화수수료 is 수수료.
_HEADINGS = {
    Field.CODE: (
        "종목코드 단축코드 종목번호 티커 심볼 코드 상품번호 상품코드 symbol ticker tickersymbol stockcode "
        "stocksymbol code 표준코드 isin isin코드 isincode cusip"
    ),
    Field.NAME: (
        "종목명 종목 종목이름 한글종목명 상품명 주식명 회사명 기업명 보유종목 종목명종목코드 stockname "
        "name stock company companyname security securityname instrument investmentname 이름"
    ),
    Field.DAY: (
        "실거래일자 실거래일 체결일자 체결일 체결일시 약정일자 약정일 매매일자 매매일 거래일자 거래일 "
        "거래일시 주문일자 주문일 일자 날짜 일시 tradedate filledtime executiondate activitydate "
        "transactiondate rundate date datetime day timestamp 매수일자 매수일 매입일자 매입일 취득일자 "
        "취득일 purchasedate dateacquired time"
    ),
    Field.SETTLED: "결제일자 결제일 결제예정일 정산일자 정산일 settlementdate settledate",
    Field.ACTION: (
        "매매구분 매도매수구분 매수매도구분 매수매도 매도매수 거래구분 거래종류 거래유형 거래명 주문구분 "
        "적요명 적요 거래적요 상세내용 거래내용 거래상세 구분 유형 종류 매매 side action buysell "
        "transactiontype tradetype activitytype transcode transaction activity type"
    ),
    Field.DESCRIPTION: "description securitydescription transactiondescription comment",
    Field.ASSET_CLASS: "assetcategory assetclass instrumenttype securitytype",
    Field.STATUS: (
        "취소여부 취소구분 취소유무 정정취소 정정취소구분 취소 처리상태 주문상태 상태 cancelled status"
    ),
    Field.NUMBER: "거래번호 거래no 거래순번 주문번호 일련번호 번호 순번",
    Field.ORIGINAL_NUMBER: "원거래번호 원거래no 원거래순번 원주문번호 원번호 원번",
    Field.QUANTITY: (
        "체결수량 체결량 거래수량 매매수량 수량 주식수 주수 filledquantity filled quantity qty shares units "
        "numberofshares noofshares"
    ),
    Field.PRICE: (
        "체결평균단가 체결평균가 체결단가 체결가 체결가격 거래단가 매매단가 거래가격 단가 가격 fillprice "
        "tradeprice tprice price unitprice pricepershare priceshare shareprice"
    ),
    Field.AMOUNT: (
        "체결금액 거래금액 거래대금 매매금액 약정금액 금액 trademoney proceeds grossamount principalamount "
        "amount"
    ),
    Field.NET: "정산금액 결제금액 입출금액 netamount netcash total",
    Field.CASH_BALANCE: "예수금잔액 예수금잔고 예수금 현금잔액 금잔금액 잔고금액 잔액 cashbalance",
    Field.CURRENCY: "통화 통화코드 거래통화 통화구분 화폐 currencytotal currency currencyprimary ccy",
    Field.RATE: "매매일환율 적용환율 거래환율 체결환율 기준환율 매매기준율 환율 exchangerate fxrate fx",
    Field.FEE: (
        "수수료합 수수료합계 수수료 수수료fee 매매수수료 거래수수료 위탁수수료 매매비용 fee fees commission "
        "commissions feescomm commfee commissionsandfees ibcommission"
    ),
    Field.TAX: (
        "제세금합 제세금합계 세금합계 거래세 증권거래세 제세금 제세금대출이자 세금 농특세 농어촌특별세 "
        "소득세 주민세 지방소득세 국내세 현지세 외국납부세액 인지세 tax taxes withholdingtax"
    ),
    Field.HELD: (
        "보유수량 잔고수량 보유량 보유주식수 보유주수 보유잔고 현재잔고 유가잔고 유가증권잔고 잔량 잔고 "
        "holdings sharesheld position"
    ),
    Field.AVERAGE_COST: (
        "매입단가 평균매입가 평균매입단가 매입평균가 매입평균단가 매입평균가격 평균단가 평단가 평단 매입가 "
        "매입가격 평균매수가 평균매수단가 원매수평균가 취득단가 취득가 평균가 averagecost avgcost "
        "averageprice avgprice averagecostbasis costpershare purchaseprice costprice unitcost"
    ),
    Field.COST: (
        "외화매입금액 매입금액 총매입금액 매입원금 투자원금 투자금액 취득금액 취득가액 totalcost costbasis "
        "costbasistotal cost"
    ),
    Field.WON_COST: "원화매입금액 매입금액원화 원화매수금액 costinwon",
    Field.PURCHASE_RATE: "매입환율 매입평균환율 평균매입환율 평균환율 매수환율 취득환율 purchaserate",
    Field.AS_OF: "기준일 기준일자 잔고기준일 asof asofdate",
    Field.COUNTS_FROM: "반영일 countsfrom",
    Field.BUY_QUANTITY: "매수수량 매입수량 buyquantity buyqty",
    Field.BUY_PRICE: "매수단가 매수평균단가 매수평균가 매수가 매수가격 buyprice",
    Field.BUY_AMOUNT: "매수금액 매수대금 buyamount",
    Field.SELL_QUANTITY: "매도수량 sellquantity sellqty",
    Field.SELL_PRICE: "매도단가 매도평균단가 매도평균가 매도가 매도가격 sellprice",
    Field.SELL_AMOUNT: "매도금액 매도대금 sellamount",
}
STOCK_FIELDS = {Field.CODE, Field.NAME}
QUANTITY_FIELDS = {Field.QUANTITY, Field.HELD, Field.BUY_QUANTITY, Field.SELL_QUANTITY}
DATE_FIELDS = {Field.DAY, Field.SETTLED, Field.AS_OF, Field.COUNTS_FROM}
WORD_FIELDS = {
    *STOCK_FIELDS,
    Field.ACTION,
    Field.CURRENCY,
    Field.DESCRIPTION,
    Field.ASSET_CLASS,
    Field.STATUS,
    Field.NUMBER,
    Field.ORIGINAL_NUMBER,
}
FIGURE_FIELDS = set(Field) - WORD_FIELDS - DATE_FIELDS
# A file may give each of these once in won and once in dollars.
MONEY_FIELDS = FIGURE_FIELDS - QUANTITY_FIELDS - {Field.RATE, Field.PURCHASE_RATE}

_MEANINGS = {
    heading: (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_BRACKETED = re.compile(r"[(\[].*?[)\]]")
_CURRENCY_AFFIX = re.compile(
    r"^(?:원화|외화|현지|국내|해외|국외)|(?:in)?(?:krw|usd)$|(?:원화?|외화|주|달러)$"
)
_IN_DOLLARS = re.compile(r"외화|현지|외국|국외|\(외\)|달러|usd|\$", re.IGNORECASE)
_IN_ANOTHER_CURRENCY = re.compile(r"\b(?:EUR|GBP|JPY|CNY|HKD|CHF|CAD|AUD)\b|[€£¥]")
# A leading 원 means "original", as in 원매수평균가.
_IN_WON = re.compile(r"원화|국내|원\W*$|krw|₩|\bwon\b", re.IGNORECASE)
# Figures under such a heading are today's worth or what may be ordered, not what was paid or is held.
_NOT_A_RECORD = re.compile(
    r"현재가|평가|가능|전일|목표|current|market ?(?:price|value)|target", re.IGNORECASE
)
_SCALES = {"천원": 1000, "백만원": 10**6, "만원": 10**4, "천주": 1000}


@lru_cache(maxsize=4096)
def meaning(heading: str) -> tuple[Field, int] | None:
    """The heading's field, and its rank among that field's headings."""
    if len(heading) > 40:
        return None
    # 단가/환율 is a price on a trade's row and a rate on an exchange's: the first meaning is the trade's.
    return _meaning(heading) or _meaning(heading.partition("/")[0])


def _meaning(heading: str) -> tuple[Field, int] | None:
    if is_not_a_record(heading) or _IN_ANOTHER_CURRENCY.search(heading):
        return None
    whole, bare = (
        re.sub(r"[\W_]+|기간 ?중", "", text).lower() for text in (heading, _BRACKETED.sub("", heading))
    )
    return _MEANINGS.get(whole) or _MEANINGS.get(bare) or _MEANINGS.get(_CURRENCY_AFFIX.sub("", bare))


def field_named(heading: str) -> Field | None:
    found = meaning(heading)
    return found[0] if found else None


def fields_named(headings: list[str]) -> set[Field]:
    return {found for found in map(field_named, headings) if found}


def is_not_a_record(heading: str) -> bool:
    return bool(_NOT_A_RECORD.search(heading))


def currency_named(heading: str) -> str:
    """A foreign currency is given as USD, the only one that HAMA books."""
    return "KRW" if _IN_WON.search(heading) else "USD" if _IN_DOLLARS.search(heading) else ""


def scale_of(heading: str) -> int:
    """1,000 for 매입금액(천원)."""
    return next((scale for unit, scale in _SCALES.items() if unit in heading.replace(" ", "")), 1)
