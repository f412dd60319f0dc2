"""Turns what an investor types into requests.

`reader` is the way in. Below it, in order: `numerals`, `figures`, `days` and `companies` find the things that a
message names; `clauses` puts placeholders in their stead and cuts the message up; each module of `families`
reads one kind of request from a clause; `rules` puts the readings together; and `model_reader` takes over
where they are unsure.
"""
