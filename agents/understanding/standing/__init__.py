"""The strict rules for standing orders. Every word must be accounted for, or nothing is set up."""
