from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from portfolio.imports import uploads
from tests.support.investors import Api

SAMSUNG, KAKAO = "005930.KS", "035720.KS"


def history(*rows):
    return "\n".join(["거래일,구분,종목명,수량,단가", *rows])


def balance(*rows, title=""):
    return "\n".join([title, "종목명,보유수량,매입단가", *rows])


NOVEMBER = ("2025-11-03,매수,삼성전자,10,70000", "2025-11-03,매수,삼성전자,10,70000")
DECEMBER = ("2025-12-01,매도,삼성전자,5,90000", "2025-12-02,매수,삼성전자,5,90000")


def test_confirming_opens_a_tracked_portfolio_and_leaves_the_paper_one_alone(importer, account):
    preview = importer.preview(balance("삼성전자,10,71000"))
    assert importer.user.portfolios.count() == 1
    assert importer.confirm(preview) == importer.confirm(preview) == {SAMSUNG: (10, 710_000)}
    assert (importer.portfolio.mode, importer.portfolio.active) == ("tracked", True)
    assert not account.positions.exists()
    assert (
        importer.send(balance("삼성전자,10,71000"), portfolio_id=account.pk).json()["code"] == "not_tracked"
    )


def test_one_problem_books_nothing_until_it_is_fixed_or_left_out(importer):
    preview = importer.preview(balance("삼성전자,10,71000", "까까오,5,50000", "현대차,?,1"))
    refused = importer.api.post(f"/api/v1/imports/{preview['id']}/confirm")
    assert (refused.status_code, importer.user.portfolios.count()) == (409, 1)
    importer.correct(preview, rows={"4": {"symbol": "카카오"}, "5": {"include": False}})
    assert importer.confirm(preview) == {SAMSUNG: (10, 710_000), KAKAO: (5, 250_000)}


def test_pasted_text_with_no_header_is_mapped_by_hand(importer):
    preview = importer.api.post("/api/v1/imports", {"text": "삼성전자 71,000 10\n카카오 50,000 5"}).json()
    assert all(row["problem"] for row in preview["rows"])
    importer.correct(preview, columns={"name": 0, "price": 1, "quantity": 2})
    assert importer.confirm(preview) == {SAMSUNG: (10, 710_000), KAKAO: (5, 250_000)}


def test_identical_trades_are_two_and_an_overlap_adds_only_what_is_new(importer):
    assert importer.book(history(*NOVEMBER)) == {SAMSUNG: (20, 1_400_000)}
    assert importer.book(history(*NOVEMBER, *DECEMBER)) == {SAMSUNG: (20, 1_500_000)}


def test_an_older_history_after_a_newer_one_is_replayed_by_date(importer):
    importer.book(history(DECEMBER[1]))
    assert importer.book(history(*NOVEMBER, DECEMBER[0])) == {SAMSUNG: (20, 1_500_000)}


def test_the_same_trades_in_another_layout_are_recognised(importer):
    importer.book(history(*NOVEMBER))
    summed = "일자,종목명,매수수량,매수금액\n{},삼성전자,20,1400000"
    assert importer.book(summed.format("2025-11-03")) == {SAMSUNG: (20, 1_400_000)}
    assert "같은 거래일 수" in importer.preview(summed.format("2025-11-05"))["rows"][0]["problem"]


def test_a_balance_after_its_history_adds_nothing(importer):
    importer.book(history(*NOVEMBER))
    assert importer.book(balance("삼성전자,20,70000")) == {SAMSUNG: (20, 1_400_000)}
    assert importer.portfolio.entries.count() == 2


def test_a_history_after_a_balance_counts_only_later_trades(importer):
    importer.book(balance("삼성전자,20,70000", title="기준일: 2025-11-30"))
    preview = importer.preview(history(*NOVEMBER, *DECEMBER))
    assert [row["status"] for row in preview["rows"]] == ["covered", "covered", "new", "new"]
    assert importer.confirm(preview) == {SAMSUNG: (20, 1_500_000)}


def test_a_newer_balance_restates_and_the_old_one_again_undoes_nothing(importer):
    old = balance("삼성전자,4,70000", "삼성전자,6,70000", "카카오,5,50000")
    importer.book(old)
    expected = {SAMSUNG: (15, 1_125_000), KAKAO: (5, 250_000)}
    assert importer.book(balance("삼성전자,15,75000")) == importer.book(old) == expected
    whole = importer.correct(importer.preview(balance("삼성전자,15,75000")), whole_account=True)
    assert importer.confirm(whole) == {SAMSUNG: (15, 1_125_000)}


def test_a_sale_of_unrecorded_shares_needs_their_cost(importer):
    preview = importer.preview(history(DECEMBER[0]))
    assert "0주뿐" in preview["rows"][0]["problem"]
    importer.correct(preview, rows={"2": {"earlier_price": "70000"}})
    assert importer.confirm(preview) == {}
    assert importer.portfolio.positions.get().realised == 100_000
    assert importer.book(history(*NOVEMBER)) == {SAMSUNG: (15, 1_050_000)}


def test_two_previews_confirmed_at_once_book_once(importer, user):
    def confirm(preview):
        try:
            return uploads.confirm(user, preview["id"]).portfolio_id
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        [portfolio_id] = set(pool.map(confirm, [importer.preview(history(*NOVEMBER)) for _ in range(4)]))
    assert user.portfolios.get(pk=portfolio_id).positions.get().quantity == 20


def test_another_user_finds_nothing(importer, other_user):
    path, stranger = f"/api/v1/imports/{importer.preview(history(*NOVEMBER))['id']}", Api(other_user)
    answers = [
        stranger.get(path),
        stranger.patch(path, {}),
        stranger.delete(path),
        stranger.post(f"{path}/confirm"),
    ]
    assert {answer.status_code for answer in answers} == {404}


def test_a_corrected_file_is_corrected_again_and_adds_nothing(importer):
    content = history("2025-11-03,매수,삼성전자,10,70000", "2025-11-04,매수,카카오,1,0")
    preview = importer.correct(
        importer.preview(content), rows={"2": {"quantity": 12}, "3": {"include": True}}
    )
    assert importer.confirm(preview) == importer.book(content) == {SAMSUNG: (12, 840_000), KAKAO: (1, 0)}
    forced = importer.correct(importer.preview(content), rows={"3": {"force": True}})
    assert importer.confirm(forced)[KAKAO] == importer.book(content)[KAKAO] == (2, 0)


def test_a_balance_with_no_rate_keeps_the_cost_in_won_that_is_on_record(importer):
    importer.book("date,side,symbol,quantity,price,환율\n2025-03-04,buy,AAPL,10,200,1100")
    assert importer.book("symbol,quantity,price\nAAPL,6,200") == {"AAPL": (6, 1_320_000)}


def test_a_history_with_no_sides_is_not_taken_for_a_balance(importer):
    lots = "{},종목명,수량,단가\n2025-11-03,카카오,10,50000\n2025-11-04,카카오,4,50000"
    assert all("매도인지" in row["problem"] for row in importer.preview(lots.format("날짜"))["rows"])
    assert importer.book(lots.format("매수일")) == {KAKAO: (14, 700_000)}
