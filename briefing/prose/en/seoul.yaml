# Seoul's close. What stands under `seoul` takes the place of the common phrase in that show.

flows:
  ask:
    - "Who was buying, and who was selling?"
    - Take us through the flows.
  foreign: foreign investors
  institution: institutions
  individual: individuals
  market: "On {name}, {sentence}"
  bought: "{who} bought a net {amount}"
  sold: "{who} sold a net {amount}"
  most_bought: "Of the stocks whose flows we have, foreigners bought most of {names}."
  most_sold: "Their heaviest selling among the stocks we follow was in {names}."

movers:
  ask:
    - Which stocks moved most?
    - And the day's biggest movers?
  up: "At the top of the table, {sentence}"
  down: "At the other end, {sentence}"

seoul:
  opening:
    greeting:
      - "Good evening, and welcome to the HAMA closing briefing. Here is how Seoul finished on {day}."
      - "Good evening. This is the HAMA closing briefing, with Seoul's session of {day}."
    market:
      up: [Seoul's two markets both rose, Korean stocks finished higher]
      down: [Seoul's two markets both fell, Korean stocks finished lower]
      mixed: [Seoul finished mixed, the KOSPI and the KOSDAQ went their separate ways]
      flat: Seoul finished close to where it began
      mostly_up: Seoul finished mostly higher
      mostly_down: Seoul finished mostly lower
      unknown: prices for Seoul's indices were incomplete
    early_close: "Seoul closed early, at {time}."
    ask_currency:
      - And the won?
      - We can't leave out the exchange rate.
  company:
    sector: "On average, {name} {moved}."
  stock:
    ask:
      - Now for your own stocks. How did they do?
      - Let's move on to your Korean holdings and your watchlist.
    ask_empty: You don't hold or watch any Korean stocks yet, so let's see which of the big names stood out.
    none: We have no Korean stock prices to report.
  closing:
    ask_events: New York is next. What does it have ahead?
  ending:
    opens: "New York opens on {when}, Seoul time."
    opens_later: "New York is shut tonight, and opens again on {when}, Seoul time."
    sign_off:
      - That was the HAMA closing briefing. Have a good evening.
      - That's all from Seoul for today. Thank you for listening.
