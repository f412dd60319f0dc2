"""The stop switch cancels open orders in the act of stopping, and only its owner lifts it."""

import pytest

from accounts import profiles
from accounts.models import Profile, User
from tests.support.jobs import run_jobs
from tests.support.pages import HTMX, signed_in, text, tree
from tests.support.trades import SAMSUNG, move_clock, price, trade
from trading.models import SiteHalt


@pytest.fixture
def admin(db):
    return signed_in(User.objects.create_superuser("operator"))


@pytest.mark.parametrize("state", ["waiting", "open"])
@pytest.mark.parametrize("door", ["page", "rest", "site"])
def test_resuming_at_once_brings_no_order_back(user, account, api, admin, door, state):
    if state == "waiting":
        move_clock("2025-12-24 18:00")
    order = trade(account, limit=price(SAMSUNG) - 3000)
    assert order.status == state

    if door == "page":
        for form in ({}, {"resume": ""}):
            signed_in(user).post("/settings/trading/halt", form)
    elif door == "rest":
        for stopped in (True, False):
            api.patch("/api/v1/profile", {"trading_halted": stopped})
    else:
        admin.post("/admin/trading/sitehalt/add/", {"reason": "drill"})
        admin.post(f"/admin/trading/sitehalt/{SiteHalt.objects.get().pk}/delete/", {"post": "yes"})
    run_jobs()

    order.refresh_from_db()
    assert (order.status, "멈춰서" in order.reason) == ("cancelled", True)


def test_the_page_says_that_stopping_cancels_and_other_tabs_get_the_banner(user):
    client = signed_in(user)
    assert "취소" in text(client.get("/settings/trading"))
    [banner] = tree(client.get("/chat")).xpath("//aside//*[contains(@hx-trigger, 'profile.changed')]")

    profiles.update(user.profile, trading_halted=True)

    assert "모든 거래를 멈췄어요" in client.get(banner.get("hx-get"), headers=HTMX).text


def test_an_admin_cannot_lift_the_switch_and_is_named_for_what_they_change(user, admin):
    admin.post("/admin/accounts/user/", {"action": "stop_trading", "_selected_action": user.pk})
    path = f"/admin/accounts/profile/{user.pk}/change/"
    values = dict(tree(admin.get(path)).get_element_by_id("profile_form").form_values())
    values.pop("trading_halted", None)

    admin.post(path, values)

    assert Profile.objects.get(user=user).trading_halted
    assert "관리자 operator" in text(signed_in(user).get("/orders/activity"))
