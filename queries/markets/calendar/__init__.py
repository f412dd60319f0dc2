"""The `calendar` query, and the four kinds of entry that it gathers."""
