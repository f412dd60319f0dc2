from datetime import timedelta

from django.conf import settings
from procrastinate.contrib.django import app

from market import clock
from market.models import USD_KRW, LivePrice

# What nearly every page and analysis compares with.
BENCHMARKS = ("^KS11", "^KQ11", "^GSPC", USD_KRW)
LIVE_PRICES_KEPT_FOR = timedelta(days=14)


# Often, so that a first start or a failed download waits little. Each file is fetched once a day.
@app.periodic(cron="*/5 * * * *")
@app.task(name="market.update_listing", queue="background", queueing_lock="market.update_listing")
def update_listing(timestamp: int) -> None:
    if settings.MARKET_MODE == "live":
        from market.providers import masters

        masters.update()


@app.periodic(cron="41 7 * * *")
@app.task(name="market.forget_old_prices", queue="background")
def forget_old_prices(timestamp: int) -> None:
    LivePrice.objects.filter(fetched_at__lt=clock.now() - LIVE_PRICES_KEPT_FOR).delete()
