"""The parts of a report that the queries give, read as of its moment whenever its page is opened."""
