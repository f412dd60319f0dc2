import pytest

from foundation.errors import Refusal
from portfolio.restrictions import rules
from portfolio.restrictions.models import Restriction
from tests.support import pages
from tests.support.holdings import hold
from tests.support.investors import Api
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, propose
from trading import decisions


def restrict(user, *terms):
    return rules.impose(user, [rules.draft(*terms)])[0]


def test_a_breached_cap_refuses_only_what_adds_to_it(user, account):
    hold(account, {SAMSUNG: 25, HYNIX: 25})
    restrict(user, "sector_cap", "반도체", 0.3)

    assert propose(account, "SELL", 1).pending and propose(account, "BUY", 1, HYUNDAI).pending
    with pytest.raises(Refusal, match="반도체"):
        propose(account, "BUY", 1, "042700.KS")


def test_a_restriction_set_after_the_card_stops_its_approval(user, account):
    proposal = propose(account)
    restrict(user, "never_buy", "삼성전자")
    with pytest.raises(Refusal, match="사지 않기로"):
        decisions.approve(proposal)
    assert not proposal.orders.exists()


def test_rest_sets_replaces_and_lifts(api, other_user):
    first, second = (
        api.post("/api/v1/restrictions", {"kind": "stock_cap", "target": "005930", "limit": limit}).json()
        for limit in (0.2, 0.125)
    )
    assert api.read("restrictions")["results"] == [second]
    assert (second["id"], second["text"]) == (first["id"], "삼성전자 12.5% 이하")
    assert Api(other_user).delete(f"/api/v1/restrictions/{first['id']}").status_code == 404
    assert api.delete(f"/api/v1/restrictions/{first['id']}").status_code == 204
    assert not Restriction.objects.exists()


@pytest.mark.parametrize(
    "body",
    [
        {"kind": "never_buy"},
        {"kind": "never_buy", "target": SAMSUNG, "limit": 0.1},
        {"kind": "never_sell", "target": "^KS11"},
        {"kind": "stock_cap"},
        {"kind": "stock_cap", "limit": 30},
        {"kind": "stock_cap", "limit": "NaN"},
        {"kind": "sector_cap", "target": "구름", "limit": 0.1},
    ],
)
def test_a_restriction_that_means_nothing_is_refused(api, body):
    assert api.post("/api/v1/restrictions", body).status_code == 400


def test_the_page_keeps_what_was_typed_then_saves_and_lifts(user):
    client = pages.signed_in(user)
    page = pages.press(
        client,
        client.get("/settings/restrictions"),
        "한도 저장",
        **{"cap-target": "없는 회사", "cap-limit": "30"},
    )
    assert not Restriction.objects.exists()

    page = pages.press(client, page, "한도 저장", **{"cap-target": "반도체"})
    assert "반도체 30% 이하" in pages.text(page)

    pages.press(client, page, "풀기")
    assert not Restriction.objects.exists()
