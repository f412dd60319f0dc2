"""A made-up market for the demo, written as a recorded folder. Its names are real and its figures are not."""

from market.providers.simulated.folder import generate

__all__ = ["generate"]
