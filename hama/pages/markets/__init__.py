"""The Market section: the overview, the screener and the comparison."""
