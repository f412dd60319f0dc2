"""Checks on the words that a model puts around printed facts. Each `check` raises BadSentence."""
