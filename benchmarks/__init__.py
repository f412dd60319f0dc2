"""Measurements of the real product, on loopback. `python -m benchmarks` lists them."""
