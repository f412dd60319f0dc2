"""Korean tax on an investor's accounts. Every figure is an estimate, from the replay of the records."""
