from playwright.sync_api import expect


def test_from_a_question_to_the_source_of_a_figure(product, page):
    product.new_investor().sign_in(page, "/chat")
    page.get_by_role("textbox").fill("삼성전자 분석해줘")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="찬반 의견 듣기").click()
    expect(page.get_by_role("heading", name="내릴 이유")).to_be_visible(timeout=30_000)

    page.get_by_role("link", name="리포트 보기").last.click()
    expect(page.locator(".exit-chart")).to_contain_text("손절가")
    page.locator("button.fact").first.click()
    expect(page.locator(".fact-source:popover-open")).to_contain_text("가상 데이터")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
