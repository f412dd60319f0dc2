"""Reads a message that asks, where the rules read one that acts. `reading` is the way in.

1. `wording` finds what the message names: `names`, `timeframes`, `measures`, figures and sectors.
2. `follow_ups` reads words that only change the last question.
3. Otherwise `classifier` picks a topic, having learnt from `examples/`.
4. `topics` makes the topic's request. `forms` fills in a query's arguments, by `about_markets`, `about_me`
   and `suppositions`.

Nothing here can make an order, an alert or a setting.
"""
