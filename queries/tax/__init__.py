"""The tax query, with one file for each thing that it can be asked."""
