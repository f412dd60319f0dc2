"""The `hama` command with its clock shifted by CLOCK_SHIFT_SECONDS, so that a market is open."""

import os
import sys
from datetime import UTC, datetime, timedelta

from django.utils import timezone

if __name__ == "__main__":
    del sys.path[0]  # the modules beside this script must not shadow libraries
    from hama.cli import main

    shift = timedelta(seconds=float(os.environ["CLOCK_SHIFT_SECONDS"]))
    timezone.now = lambda: datetime.now(UTC) + shift
    main()
