from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts import tokens
from accounts.models import Level, Profile, User
from hama.pages import entry
from tests.support.pages import HTMX, press, signed_in, text, tree

PASSWORD = "correct horse battery"


def local(link):
    return urlsplit(link)._replace(scheme="", netloc="").geturl()


def sign_up(client, link, username):
    return press(client, client.get(local(link)), "계정 만들기", username=username, password=PASSWORD)


def test_sign_up_leads_through_onboarding_to_a_funded_home(db, client):
    welcome = sign_up(client, "/signup", "새내기")
    home = press(client, welcome, "시작하기", risk_tolerance="conservative", intervention_level=3)

    profile = Profile.objects.get()
    assert (profile.onboarded, profile.risk_tolerance, profile.intervention_level) == (
        True,
        "conservative",
        3,
    )
    assert "100,000,000원" in text(home)


def test_the_printed_link_makes_an_administrator_who_invites_the_next(db, settings):
    settings.MARKET_MODE = "live"
    owner, friend = Client(), Client()
    assert owner.get("/signup").status_code == 403

    sign_up(owner, entry.first_user_link(), "owner")
    page = press(owner, owner.get("/settings/security"), "링크 만들기", **{"invitation-name": "동생"})
    link = tree(page).get_element_by_id("secret").text
    sign_up(friend, link, "friend")

    assert dict(User.objects.values_list("username", "is_superuser")) == {"owner": True, "friend": False}
    assert entry.first_user_link() is None
    assert Client().get(local(link)).status_code == 403
    assert friend.post("/settings/security/invitations", {"invitation-name": "x"}).status_code == 403


def test_a_sign_in_link_works_only_whole_and_only_in_a_demo(user, settings):
    link = local(entry.sign_in_link(user))

    assert Client().get(link).url == "/"
    assert Client().get(link[:-1]).url == "/login"
    settings.MARKET_MODE = "live"
    assert Client().get(link).status_code == 404


def test_limits_are_typed_as_people_write_them(user):
    client = signed_in(user)

    press(
        client,
        client.get("/settings/trading"),
        "저장",
        pilot_order_cap="2,500,000",
        max_sector_concentration="45",
    )

    profile = Profile.objects.get()
    assert (profile.pilot_order_cap, profile.max_sector_concentration) == (2_500_000, 0.45)
    assert user.events.last().data == {
        "changes": {"pilot_order_cap": "2500000", "max_sector_concentration": 0.45}
    }


@pytest.mark.parametrize(
    "typed", [{"pilot_daily_cap": "-1"}, {"pilot_daily_cap": "많이"}, {"pilot_max_drawdown": "nan"}]
)
def test_a_bad_limit_saves_nothing_and_keeps_the_rest_as_typed(user, typed):
    client = signed_in(user)

    page = tree(press(client, client.get("/settings/trading"), "저장", max_slots="7", **typed))

    assert page.xpath("//input[@aria-invalid]/@name") == list(typed)
    assert page.xpath("//input[@name='max_slots']/@value") == ["7"]
    assert Profile.objects.get().max_slots is None


def test_the_switch_stops_and_resumes_trading(user):
    client = signed_in(user)

    stopped = press(client, client.get("/settings/trading"), "지금 멈추기")
    assert Profile.objects.get().trading_halted
    assert "모든 거래를 멈췄어요" in text(client.get("/chat"))
    press(client, stopped, "다시 시작")
    assert not Profile.objects.get().trading_halted


def test_pages_follow_the_profile_and_not_the_browser(user):
    client = signed_in(user)
    assert tree(client.get("/", headers={"Accept-Language": "en"})).get("lang") == "ko"

    page = press(client, client.get("/settings"), "저장", language="en", up_color="green")

    assert (tree(page).get("lang"), tree(page).get("data-up")) == ("en", "green")
    assert "Saved." in text(page)


def test_a_token_is_shown_once_and_only_its_owner_revokes_it(user, other_user):
    client = signed_in(user)
    page = press(client, client.get("/settings/security"), "토큰 만들기", **{"token-name": "<b>봇</b>"})
    secret = tree(page).get_element_by_id("secret").text

    again = client.get("/settings/security")
    assert "<b>봇</b>" in text(again)
    assert secret not in again.text
    assert press(signed_in(other_user), again, "폐기").status_code == 404
    assert tokens.find(secret).user == user
    press(client, again, "폐기")
    assert tokens.find(secret) is None


def test_a_user_made_outside_sign_up_gets_a_portfolio_on_the_first_page(db):
    assert "100,000,000원" in text(signed_in(User.objects.create_user("by-hand")).get("/"))


def test_a_tab_whose_sign_in_has_ended_reloads(db, client):
    assert client.get("/approvals/count", headers=HTMX).headers["HX-Refresh"] == "true"


def test_an_admin_can_stop_a_user_but_not_put_them_on_pilot(user):
    admin = signed_in(User.objects.create_superuser("admin"))
    form = admin.get(f"/admin/accounts/profile/{user.pk}/change/")
    values = dict(tree(form).get_element_by_id("profile_form").form_values())

    assert (
        admin.post(form.request["PATH_INFO"], values | {"intervention_level": Level.PILOT}).status_code == 200
    )
    assert (
        admin.post(form.request["PATH_INFO"], values | {"intervention_level": Level.ADVISOR}).status_code
        == 302
    )
    admin.post("/admin/accounts/user/", {"action": "stop_trading", "_selected_action": user.pk})

    profile = Profile.objects.get(user=user)
    assert (profile.intervention_level, profile.trading_halted) == (Level.ADVISOR, True)
    assert "profile.changed" in admin.get("/admin/accounts/event/?q=investor").text
    assert Client().get("/admin/login/").url.startswith("/login")
