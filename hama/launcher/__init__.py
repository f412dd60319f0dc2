"""What runs before Django is set up: the home, Postgres, and the processes that make the product."""
