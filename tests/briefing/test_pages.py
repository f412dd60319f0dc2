import threading
from datetime import timedelta

from playwright.sync_api import expect

from briefing import export
from briefing.models import Briefing
from tests.support.model_server import ModelServer
from tests.support.pages import press, signed_in, text, tree
from tests.support.show_writer import draft_in, good_writer


def test_the_page_asks_for_a_show_and_every_chip_opens_something(user, other_user):
    client = signed_in(user)
    waiting = press(client, client.get("/briefings"), "지금 만들기")
    assert "다음 꼭지를 쓰고" in text(waiting)

    briefing = Briefing.objects.get()
    page = tree(client.get(briefing.get_absolute_url()))
    assert [each.text for each in page.find_class("turn-text")] == [turn["text"] for turn in briefing.scripts]
    targets = {chip.get("href") for chip in page.find_class("chip")}
    assert {target[:7] for target in targets} >= {"#event-", "/stocks"}
    for target in targets:
        assert (
            page.xpath("//*[@id = $id]", id=target[1:])
            if target[0] == "#"
            else client.get(target).status_code == 200
        )
    assert briefing.nutshell in text(client.get("/briefings"))

    assert client.get(f"/briefings/{briefing.pk}.json").json()["scripts"] == briefing.scripts
    assert client.get(f"/briefings/{briefing.pk}.md").text.count("**진행자**") > 5
    for ending in ("", ".md", ".json"):
        assert signed_in(other_user).get(f"/briefings/{briefing.pk}{ending}").status_code == 404


def test_the_page_refuses_a_weekend(user):
    client = signed_in(user)
    assert "20251219" in text(press(client, client.get("/briefings"), "만들기", date="2025-12-21"))


def test_a_headline_stays_text_in_markdown(api):
    api.run("briefings")
    briefing = Briefing.objects.get()
    briefing.sources[0]["title"] = "<b>[x](y)\n# z"
    assert r"\<b\>\[x\](y) # z" in export.markdown(briefing)


# Headless Chromium has no voices, so this one notes what it is given and leaves the test to finish it.
VOICE = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance);
"""


def test_the_closing_arrives_without_a_reload_and_the_show_plays(start_product, page):
    may_close = threading.Event()

    def script(request):
        if not draft_in(request):
            may_close.wait(30)
        return good_writer(request)

    with ModelServer(script=script) as model:
        product = start_product(settings={"OPENAI_BASE_URL": model.url, "HAMA_BRIEFING_SCHEDULED": "false"})
        page.add_init_script(VOICE)
        product.new_investor().sign_in(page, "/briefings")
        page.get_by_role("button", name="지금 만들기").click()
        expect(page.locator("#stock")).to_be_visible(timeout=30_000)
        expect(page.locator("#closing")).to_have_count(0)

        page.get_by_role("button", name="듣기", exact=True).click()
        may_close.set()
        expect(page.locator("#closing")).to_contain_text("신중하게 판단하세요", timeout=30_000)
        expect(page.locator("#ending")).to_be_visible()

    turns = page.locator(".turn")
    expect(turns.nth(0)).to_have_attribute("aria-current", "true")
    page.evaluate("spoken.at(-1).onend()")
    expect(turns.nth(1)).to_have_attribute("aria-current", "true")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    host, analyst = page.evaluate("[spoken[0].pitch, spoken.at(-1).pitch]")
    assert host != analyst


def test_a_calendar_that_ends_with_the_show_is_missing_and_not_quiet(api, user):
    api.run("briefings")
    briefing = Briefing.objects.get()
    minor = briefing.calendar[0] | {"id": "minor", "impact": 1}

    def page_when_it_ends(day):
        Briefing.objects.update(calendar=[minor | {"est_date": f"{day:%Y%m%d}"}])
        return text(signed_in(user).get(briefing.get_absolute_url()))

    assert "주요 일정이 없어요" not in page_when_it_ends(briefing.date)
    assert "주요 일정이 없어요" in page_when_it_ends(briefing.date + timedelta(days=9))
