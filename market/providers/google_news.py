"""Korean headlines from Google News's RSS search, which needs no key."""

from email.utils import parsedate_to_datetime

from defusedxml import ElementTree
from django.conf import settings

from market.providers import http, replies
from market.providers.interface import Article

SOURCE = "google_news"


@replies.understood()
def news(query: str) -> list[Article]:
    params = {"q": f"{query} when:14d", "hl": "ko", "gl": "KR", "ceid": "KR:ko"}
    channel = ElementTree.fromstring(http.get(settings.GOOGLE_NEWS_URL, params)).find("channel")
    return [
        Article(
            publisher=(publisher := replies.text(item.findtext("source"))),
            title=replies.text(item.findtext("title")).removesuffix(f" - {publisher}"),
            url=replies.link(item.findtext("link")),
            published_at=parsedate_to_datetime(item.findtext("pubDate")),
            lang="ko",
            source=SOURCE,
        )
        for item in channel.findall("item")
    ]
