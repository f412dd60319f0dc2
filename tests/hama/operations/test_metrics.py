from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from accounts import tokens
from market.models import SourceHealth
from tests.support.trades import propose
from trading import decisions
from trading.models import Order

PROMETHEUS_ACCEPTS = (
    "application/openmetrics-text;version=1.0.0;q=0.5,text/plain;version=0.0.4;q=0.3,*/*;q=0.2"
)


def test_an_admin_sees_queues_unknown_orders_and_failing_sources(client, user, account):
    decisions.approve(propose(account))
    Order.objects.update(status="unknown")
    SourceHealth.objects.create(source="yahoo", status="outage", failures=3, checked_at=timezone.now())
    headers = {"Authorization": f"Bearer {tokens.issue(user, 'metrics')}", "Accept": PROMETHEUS_ACCEPTS}
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers=headers).status_code == 403

    user.is_staff = True
    user.save()
    families = text_string_to_metric_families(client.get("/metrics", headers=headers).text)
    found = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert found["hama_queue_depth", "orders"] == 1
    assert found["hama_queue_depth", "runs"] == 0
    assert found["hama_queue_wait_seconds", "orders"] > 0
    assert found["hama_orders", "unknown"] == 1
    assert found["hama_source_failures_total", "yahoo"] == 3
