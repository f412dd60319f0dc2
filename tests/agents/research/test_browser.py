from playwright.sync_api import expect

from tests.browser.test_accessibility import faults_of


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


def test_the_answer_the_list_and_the_report_pass_axe_on_the_narrowest_phone(product, page):
    investor = product.new_investor()
    run = investor.run("research", symbol="005930", analysis_depth="comprehensive")
    investor.sign_in(page, "/research")
    page.set_viewport_size({"width": 320, "height": 640})
    page.get_by_role("link", name="삼성전자").click()
    expect(page.get_by_role("heading", name="지금 비싼가요?")).to_be_visible()

    urls = [page.url, f"{product.url}/research", f"{product.url}/chat/{run['conversation_id']}"]
    assert [fault for url in urls for fault in faults_of(page, url)] == []
