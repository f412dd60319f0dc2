"""Turns what an investor types into requests. `reader` is the way in.

1. `companies`, `figures` and `days` find the things that a message names.
2. `clauses` puts placeholders in their stead, and cuts the message up.
3. `followups` reads an answer to our own question, or each module of `families` its kind of instruction.
4. `rules` puts the readings together, and `order_guards` holds back any trade that is in doubt.
5. What no rule takes is a question, for `asking`.
6. Where the rules are unsure, `model_reader` asks a model and `agreement` checks it against the words.
"""
