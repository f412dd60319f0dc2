"""The worker, logs and metrics."""

from datetime import timedelta

from hama.settings.env import env

# Jobs at once, by queue. A run spends most of its time waiting for a model.
_RUN_SLOTS = env.int("HAMA_RUN_SLOTS", default=64)
WORKER_SLOTS = {"orders": 8, "runs": _RUN_SLOTS, "long_runs": _RUN_SLOTS, "background": 5}
# How long a job may wait for a slot before /healthz fails.
QUEUE_STALLED_AFTER = {
    **dict.fromkeys(("orders", "runs"), timedelta(minutes=1)),
    **dict.fromkeys(("long_runs", "background"), timedelta(minutes=30)),
}
WORKER_STALLED_AFTER = timedelta(seconds=10)
# Imported before the worker reports ready, so that the first message does not wait for them.
WORKER_PRELOAD = ["agents.runner"]
WORKER_PREPARES = ["agents.understanding.asking.classifier.prepare"]
CHECKPOINTS_KEPT_FOR = timedelta(days=env.int("HAMA_CHECKPOINT_DAYS", default=7))

LOG_LEVEL = env.str("HAMA_LOG_LEVEL", default="WARNING").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "()": "hama.operations.logs.Formatter",
            "as_json": env.str("HAMA_LOG_FORMAT", default="text") == "json",
        }
    },
    "filters": {"no_health_probes": {"()": "hama.operations.logs.NoHealthProbes"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": LOG_LEVEL},
    "loggers": {
        "django": {"level": "WARNING"},
        # Below these levels they print addresses, which can hold keys and sign-in links.
        "django.request": {"level": "ERROR", "filters": ["no_health_probes"]},
        "httpx": {"level": "WARNING"},
        "httpcore": {"level": "WARNING"},
        "uvicorn": {"level": "WARNING"},
    },
}
