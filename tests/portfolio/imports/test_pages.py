from playwright.sync_api import expect

from tests.portfolio.imports.pdfs import locked_statement


def test_a_file_is_previewed_fixed_and_booked_on_a_phone(product, page):
    investor = product.new_investor()
    investor.sign_in(page, "/import")
    content = "종목명,보유수량,매입단가\n삼성전자,10,71000\n<b>까까오</b>,5,50000\n".encode("cp949")
    page.set_input_files("[name=file]", {"name": "잔고.csv", "mimeType": "text/csv", "buffer": content})
    page.get_by_role("button", name="미리 보기").click()
    expect(page.locator("#row-3 .notice")).to_contain_text("<b>까까오</b>")
    page.get_by_label("종목명 또는 코드").fill("카카오")
    page.get_by_role("button", name="고치기").click()
    page.get_by_role("button", name="계좌에 반영하기").click()
    expect(page.get_by_text("2건을 반영했어요")).to_be_visible()
    held = {holding["symbol"]: holding["quantity"] for holding in investor.read("portfolio")["holdings"]}
    assert held == {"005930.KS": 10, "035720.KS": 5}


def test_portfolios_are_opened_switched_renamed_and_recorded_in(client, user, other_user):
    client.force_login(user)
    client.post("/portfolios", {"new-name": "키움", "new-mode": "tracked", "new-cash": "100만"})
    opened = user.portfolios.get(name="키움")
    client.post(f"/portfolios/{opened.pk}/activate")
    client.post(f"/portfolios/{opened.pk}", {f"{opened.pk}-name": "연금", f"{opened.pk}-cash": "2,000,000원"})
    key = client.get("/portfolios/record").context["form"]["key"].value()
    for _ in range(2):
        client.post(
            "/portfolios/record?kind=buy", {"key": key, "symbol": "카카오", "quantity": 2, "price": "50,000"}
        )
    opened.refresh_from_db()
    assert (opened.name, opened.active, opened.cash) == ("연금", True, 1_900_000)
    assert "1,900,000원" in client.get("/portfolios").text
    assert "연금: 이동평균" in client.get("/portfolios/tax?case=everything").text
    client.force_login(other_user)
    assert client.post(f"/portfolios/{opened.pk}/activate").status_code == 404


def test_columns_are_matched_on_the_page(client, user):
    client.force_login(user)
    url = client.post("/import", {"text": "무엇\t몇\t얼마\n카카오\t5\t50,000"}).url
    assert "어느 열인지" in client.get(url).text
    client.post(url, {"columns": "", "column-0": "name", "column-1": "quantity", "column-2": "price"})
    client.post(url, {"day": "2025-12-01"})
    assert "12월 1일(월) 잔고로" in client.get(url).text
    client.post(f"{url}/confirm")
    assert user.portfolios.get(active=True).positions.get().cost == 250_000


def test_a_locked_pdf_stays_chosen_while_its_password_is_asked_for(product, page):
    product.new_investor().sign_in(page, "/import")
    file = {"name": "내역.pdf", "mimeType": "application/pdf", "buffer": locked_statement("900101")}
    page.set_input_files("[name=file]", file)
    for password, reply in (
        ("", "비밀번호가 걸린 PDF"),
        ("1", "열리지 않아요"),
        ("900101", "계좌에 반영하기"),
    ):
        if password:
            page.get_by_label("PDF 비밀번호").fill(password)
        page.get_by_role("button", name="미리 보기").click()
        expect(page.get_by_text(reply)).to_be_visible(timeout=20_000)
