"""The analyst: a model that answers open questions by running queries."""
