"""Ask, edit, lose the server, approve: the shares are owned, once."""

import pytest
from playwright.sync_api import expect

from tests.conftest import SHARED

PATIENCE_MS = 30_000


@pytest.fixture
def demo(start_product):
    """On recorded prices where the machine has them."""
    return start_product("recorded" if (SHARED / "market").is_dir() else "simulated")


def test_an_edited_order_survives_kill_9_and_is_filled_once(demo, page):
    expect.set_options(timeout=PATIENCE_MS)
    investor = demo.new_investor()
    chat, inbox = page, page.context.new_page()
    investor.sign_in(chat)
    inbox.goto(f"{demo.url}/approvals")
    expect(inbox.locator("body[data-connected]")).to_be_attached()
    inbox.wait_for_load_state("networkidle")
    inbox.evaluate("window.neverReloaded = true")

    box = chat.get_by_role("textbox", name="메시지")
    box.fill("삼성전자 10주 사")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.press_sequentially("줘")
    box.press("Enter")
    for tab in (chat, inbox):
        expect(tab.get_by_role("button", name="삼성전자 10주 사기")).to_be_visible()
        expect(tab.locator(".count")).to_have_text("1")
    expect(chat.locator(".said")).to_have_text("삼성전자 10주 사줘")

    inbox.get_by_text("수량·가격 바꾸기").click()
    inbox.get_by_label("수량").fill("7")
    expect(inbox.get_by_role("button", name="삼성전자 10주 사기")).to_be_hidden()
    other = investor.run("trades", symbol="카카오", side="BUY", quantity=1)
    expect(inbox.get_by_role("button", name="카카오 1주 사기")).to_be_visible()
    chat.locator(".toast").get_by_text("카카오 1주 사기").click()
    sheet = chat.get_by_role("dialog")
    expect(sheet.get_by_role("button", name="카카오 1주 사기")).to_be_visible()
    investor.submit(f"approvals/{other['approval_id']}/reject")
    expect(sheet.get_by_role("status")).to_contain_text("거절")
    sheet.get_by_role("button", name="닫기").click()
    inbox.get_by_role("button", name="바꾼 내용 적용하기").click()
    for tab in (chat, inbox):
        expect(tab.get_by_role("button", name="삼성전자 7주 사기")).to_be_visible()

    demo.kill()
    expect(chat.locator("#offline")).to_be_visible()
    demo.start()
    for tab in (chat, inbox):
        expect(tab.locator("#offline")).to_be_hidden()
    chat.get_by_role("button", name="삼성전자 7주 사기").dblclick()

    for tab in (chat, inbox):
        expect(tab.get_by_role("article", name="삼성전자 7주 사기")).to_contain_text("낸 금액")
        expect(tab.locator(".count")).to_be_hidden()
    assert inbox.evaluate("window.neverReloaded")
    assert [(held["symbol"], int(held["quantity"])) for held in investor.read("portfolio")["holdings"]] == [
        ("005930.KS", 7)
    ]
    assert [order["status"] for order in investor.read("orders")["results"]] == ["filled"]
    assert demo.command("audit").returncode == 0
