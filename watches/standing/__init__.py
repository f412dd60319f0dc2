"""Standing orders: terms that are approved once, and kept as watches."""
