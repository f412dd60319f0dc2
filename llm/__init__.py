import foundation.moved  # noqa: F401
