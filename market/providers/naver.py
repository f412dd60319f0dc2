"""From Naver: investor flows, which need no key, and news from its API HUB, which does."""

import html
import re
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from django.conf import settings

from market.errors import SourceFailure
from market.health import Status
from market.models import Flow
from market.providers import http, replies
from market.providers.interface import Article

SOURCE, FLOWS, NEWS = "naver", "naver_flows", "naver_news"
MOST_DAYS, MOST_ARTICLES = 60, 100


def is_configured() -> bool:
    return bool(settings.NAVER_CLIENT_ID)


@replies.understood()
def flows(code: str) -> list[Flow]:
    rows = http.get_json(f"{settings.NAVER_FLOWS_URL}/{code}/trend", {"pageSize": MOST_DAYS})
    if rows == []:
        raise SourceFailure(Status.NO_DATA, f"no flows for {code}")
    return [
        Flow(
            date=replies.day(row["bizdate"]),
            unit="shares",
            foreign_net=replies.whole(row["foreignerPureBuyQuant"]),
            institution_net=replies.whole(row["organPureBuyQuant"]),
            individual_net=replies.whole(row.get("individualPureBuyQuant")),
            foreign_holding_pct=replies.number(row.get("foreignerHoldRatio")),
            source=SOURCE,
        )
        for row in rows
    ]


@replies.understood()
def news(query: str) -> list[Article]:
    keys = {
        "X-NCP-APIGW-API-KEY-ID": settings.NAVER_CLIENT_ID,
        "X-NCP-APIGW-API-KEY": settings.NAVER_CLIENT_SECRET,
    }
    params = {"query": query, "display": MOST_ARTICLES, "sort": "date"}
    return [
        Article(
            # Only the tags that mark the query's words: a title may itself hold "<속보>".
            title=replies.text(html.unescape(re.sub(r"</?b>", "", item["title"]))),
            url=(url := replies.link(item.get("originallink")) or replies.link(item.get("link"))),
            publisher=(urlsplit(url).hostname or "").removeprefix("www."),
            published_at=parsedate_to_datetime(item["pubDate"]),
            lang="ko",
            source=SOURCE,
        )
        for item in http.get_json(settings.NAVER_NEWS_URL, params, keys)["items"]
    ]
