"""Headlines on a stock, or on the market of an index: from Naver, else Google News, and from Yahoo."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction

from market import clock, fetches, listing, sessions
from market.models import Headline, Instrument
from market.providers import google_news, naver
from market.providers.interface import Article
from market.updates import from_yahoo, issuers, mentions, rounds

FRESH_FOR = timedelta(minutes=30)
MARKET_TOPICS = {
    "^GSPC": ("뉴욕증시", "국제유가", "미국 국채 금리"),
    "^KS11": ("코스피",),
    "^KQ11": ("코스닥",),
}
# A name this short, such as 대상 or LG, is also an everyday word or a whole group.
SHORT_NAME = 2


def update(wanted: list[Instrument]) -> None:
    subjects = [each for each in wanted if each.tradable or each.symbol in MARKET_TOPICS]
    rounds.each_due("headlines", FRESH_FOR, subjects, _in_korean)
    # Yahoo's are in English and few for KRX, where they only make up for a failure.
    unserved = fetches.older_than(FRESH_FOR, "headlines", [each.symbol for each in subjects])
    abroad = (each for each in subjects if each.exchange == "US" or each.symbol in unserved)
    rounds.each_due("yahoo_headlines", FRESH_FOR, abroad, lambda each: _keep(each, from_yahoo.news(each)))


def _in_korean(subject: Instrument) -> None:
    name = issuers.common_share(subject).name
    for query in MARKET_TOPICS.get(subject.symbol, [name if len(name) > SHORT_NAME else f"{name} 주가"]):
        asks = [rounds.asking(naver.NEWS, naver.news, query)] if naver.is_configured() else []
        _keep(subject, rounds.first_answer(*asks, rounds.asking(google_news.SOURCE, google_news.news, query)))


def _keep(subject: Instrument, articles: Iterable[Article]) -> None:
    """A market's headlines are all kept, with the best-known stocks that they name."""
    if is_market := subject.symbol in MARKET_TOPICS:
        named = {each.symbol: each for each in issuers.stocks_among(listing.well_known())}
    else:
        named = {subject.symbol: issuers.common_share(subject)}
    patterns = {symbol: mentions.pattern_for(each) for symbol, each in named.items()}
    headlines = [
        _headline(article, [symbol for symbol, pattern in patterns.items() if pattern.search(article.title)])
        for article in articles
        if article.title and article.published_at.tzinfo
    ]
    _store([headline for headline in headlines if headline.symbols or is_market])


def _headline(article: Article, symbols: list[str]) -> Headline:
    day = sessions.local_day("KRX" if article.lang == "ko" else "US", article.published_at)
    return Headline(
        key=Headline.key_for(day, article.title),
        date=day,
        known_at=min(article.published_at, clock.now()),
        symbols=symbols,
        **vars(article),
    )


@transaction.atomic
def _store(headlines: list[Headline]) -> None:
    """A headline that is found again for another stock is then about both."""
    by_key = {headline.key: headline for headline in sorted(headlines, key=lambda headline: headline.key)}
    Headline.objects.bulk_create(by_key.values(), ignore_conflicts=True)
    for stored in Headline.objects.filter(key__in=by_key).order_by("key").select_for_update():
        if more := [symbol for symbol in by_key[stored.key].symbols if symbol not in stored.symbols]:
            stored.symbols += more
            stored.save(update_fields=["symbols"])
