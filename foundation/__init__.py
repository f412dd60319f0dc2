"""What every other package stands on: errors, REST, paging and database helpers, and number words."""
