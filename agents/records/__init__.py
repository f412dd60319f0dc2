"""Chat about the books: recording what was done elsewhere, exports and the tax estimate."""
