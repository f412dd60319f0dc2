import pytest

from market import refresh
from tests.agents.research.test_reports import opened, sections, words
from tests.agents.research.test_runs import research
from tests.support.trades import HYNIX

pytestmark = pytest.mark.market("empty")


def test_comprehensive_research_fetches_what_its_report_shows(live_market, api, user):
    # A peer is a company whose prices are already stored.
    refresh.ensure([HYNIX], ["bars"])
    api.patch("/api/v1/profile", {"language": "en"})
    found = sections(opened(user, research(api)))
    assert "It makes things." in words(found["What the company does"])
    assert "Analysts' mean target is" in words(found["Is it expensive?"])
    assert "SK hynix" in words(found["Is it expensive?"])
