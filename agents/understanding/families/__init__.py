"""One module a kind of request. Each has `read(clause, memory)`, which gives nothing for another's clause."""
