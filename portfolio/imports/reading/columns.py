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


# Where a file has two headings for one field, the earlier one here wins.
_HEADINGS = {
    Field.CODE: (
        "종목코드 단축코드 종목번호 티커 심볼 코드 상품번호 상품코드 symbol ticker tickersymbol stockcode "
        "stocksymbol code 표준코드 isin isin코드 isincode"
    ),
    Field.NAME: (
        "종목명 종목 종목이름 한글종목명 상품명 주식명 회사명 기업명 보유종목 종목명종목코드 stockname "
        "name stock company companyname security securityname instrument 이름"
    ),
    Field.DAY: (
        "체결일자 체결일 체결일시 매매일자 매매일 거래일자 거래일 거래일시 주문일자 주문일 일자 날짜 일시 "
        "tradedate transactiondate date datetime day timestamp 결제일자 결제일 settlementdate 매수일자 "
        "매수일 매입일자 매입일"
    ),
    Field.ACTION: (
        "매매구분 매도매수구분 매수매도구분 매수매도 매도매수 거래구분 거래종류 거래유형 거래명 주문구분 "
        "적요명 적요 구분 유형 종류 매매 side action buysell transactiontype tradetype transaction type"
    ),
    Field.QUANTITY: (
        "체결수량 체결량 거래수량 매매수량 수량 주식수 주수 filledquantity quantity qty shares units "
        "numberofshares"
    ),
    Field.PRICE: (
        "체결평균단가 체결평균가 체결단가 체결가 체결가격 거래단가 매매단가 거래가격 단가 가격 fillprice "
        "tradeprice price unitprice pricepershare shareprice"
    ),
    Field.AMOUNT: "체결금액 거래금액 거래대금 매매금액 약정금액 금액 amount",
    Field.CURRENCY: "통화 통화코드 거래통화 통화구분 화폐 currency ccy",
    Field.RATE: "매매일환율 적용환율 거래환율 환율 exchangerate fxrate fx",
    Field.FEE: "수수료 수수료fee 매매수수료 거래수수료 매매비용 fee fees commission",
    Field.TAX: "거래세 증권거래세 제세금 제세금대출이자 세금 농특세 농어촌특별세 tax taxes",
    Field.HELD: (
        "보유수량 잔고수량 보유량 보유주식수 보유주수 보유잔고 현재잔고 잔고 holdings sharesheld position"
    ),
    Field.AVERAGE_COST: (
        "매입단가 평균매입가 평균매입단가 매입평균가 매입평균단가 매입평균가격 평균단가 평단가 평단 매입가 "
        "매입가격 평균매수가 평균매수단가 취득단가 취득가 평균가 averagecost avgcost averageprice avgprice "
        "costpershare purchaseprice costprice unitcost"
    ),
    Field.COST: (
        "외화매입금액 매입금액 총매입금액 매입원금 투자원금 투자금액 취득금액 취득가액 totalcost costbasis "
        "cost"
    ),
    Field.WON_COST: "원화매입금액 매입금액원화 원화매수금액 costinwon",
    Field.PURCHASE_RATE: "매입환율 매입평균환율 평균매입환율 평균환율 매수환율 purchaserate",
    Field.AS_OF: "기준일 기준일자 잔고기준일 asof asofdate",
    Field.COUNTS_FROM: "반영일 countsfrom",
    Field.BUY_QUANTITY: "매수수량 매입수량 buyquantity buyqty",
    Field.BUY_PRICE: "매수단가 매수평균단가 매수평균가 매수가 매수가격 buyprice",
    Field.BUY_AMOUNT: "매수금액 매수대금 buyamount",
    Field.SELL_QUANTITY: "매도수량 sellquantity sellqty",
    Field.SELL_PRICE: "매도단가 매도평균단가 매도평균가 매도가 매도가격 sellprice",
    Field.SELL_AMOUNT: "매도금액 매도대금 sellamount",
}
_MEANINGS = {
    heading: (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_BRACKETED = re.compile(r"[(\[].*?[)\]]")
_TRAILING_UNIT = re.compile(r"(?:in)?(?:krw|usd)$|(?:원|주|달러)$")
# Figures under such a heading are today's worth or what may be ordered, not what was paid or is held.
_NOT_A_RECORD = re.compile(
    r"현재가|평가|가능|전일|목표|current|market ?(?:price|value)|target", re.IGNORECASE
)
_SCALES = {"천원": 1000, "백만원": 10**6, "만원": 10**4, "천주": 1000}


@lru_cache(maxsize=4096)
def meaning(heading: str) -> tuple[Field, int] | None:
    """The heading's field, and its rank among that field's headings."""
    if len(heading) > 40 or is_not_a_record(heading):
        return None
    whole, bare = (
        re.sub(r"[\W_]+|기간 ?중", "", text).lower() for text in (heading, _BRACKETED.sub("", heading))
    )
    return _MEANINGS.get(whole) or _MEANINGS.get(bare) or _MEANINGS.get(_TRAILING_UNIT.sub("", bare))


def field_named(heading: str) -> Field | None:
    found = meaning(heading)
    return found[0] if found else None


def is_not_a_record(heading: str) -> bool:
    return bool(_NOT_A_RECORD.search(heading))


def scale_of(heading: str) -> int:
    """1,000 for 매입금액(천원)."""
    return next((scale for unit, scale in _SCALES.items() if unit in heading.replace(" ", "")), 1)
