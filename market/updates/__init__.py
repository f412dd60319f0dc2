"""What to ask of which live source, how often, and how its answer is stored. One module a kind of fact."""
