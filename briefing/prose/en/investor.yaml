# The listener's own stocks, accounts and decisions.

stock:
  ask:
    - Now for your own stocks. How did they do?
    - Let's move on to your holdings and your watchlist.
    - So how did your stocks fare overnight?
  ask_empty: You don't hold or watch any US stocks yet, so let's see which of the big names stood out.
  none: We have no US stock prices to report.
  detail:
    - "{name} {moved}, and closed at {level}."
    - "{name} {moved}, ending the day at {level}."
    - "{name} {moved}, to finish at {level}."
  detail_in:
    KRX: "In Seoul on {day}, {name} {moved}, and closed at {level}."
    US: "In New York on {day}, {name} {moved}, and closed at {level}."
  ask_named: Now for the stocks that you asked about.
  ask_others:
    - And the others?
    - Run us through the rest.
  and_others: "{names} and others"
  unspoken: The rest of your list moved less than that.
  ask_korean:
    - Does any of this touch your Korean holdings?
    - And what might it mean for your stocks in Seoul?
  korean:
    - "In New York, {sector} {moved}, and that is where you have {names}."
    - "You also have {names} in {sector}, which {moved} in New York."
  korean_quiet: "For {names}, the matching US sectors were quiet overnight."
  korean_unknown: "For {names}, we have no US sector to compare."
  korean_caution:
    - "Of course, sharing a sector does not mean moving in step."
    - We won't know whether Seoul follows until it opens.

accounts:
  ask:
    - And what did that do to your own money?
    - Now for what matters most. How did your money do?
  unknown: We lack the prices or the records for that day, so we could not work out your result.
  whose: {one: your account, several: "your {count} accounts together", practice: your practice account}
  when:
    one: on the day
    both: across that day's sessions in Seoul and New York
    apart: "counting {KRX} in Seoul and {US} in New York"
  total: "{when}, {result}."
  gained: "{whose} gained about {amount}"
  lost: "{whose} lost about {amount}"
  unchanged: "{whose} did not change"
  rate_up: "That is a return of {rate}."
  rate_down: "That is a return of minus {rate}."
  stocks: {KRX: your Korean stocks, US: your US stocks}
  made: "{name} earned you {amount}"
  cost: "{name} lost you {amount}"
  level: "{name} broke even"
  best: "Helping most, {sentence}"
  worst: "Hurting most, {sentence}"
  by_rate:
    gain: "The gain on {name} came from the exchange rate, not from its price."
    loss: "The loss on {name} came from the exchange rate, not from its price."
    gain_against_price: "The price of {name} fell, and the exchange rate turned that into a gain."
    loss_against_price: "The price of {name} rose, and the exchange rate turned that into a loss."
  shut:
    KRX: Seoul was closed, so your Korean stocks stood still.
    US: New York was closed, so only the exchange rate moved your US stocks.
  fx_gain: "The result includes a gain of {amount} from the exchange rate."
  fx_loss: "The result includes a loss of {amount} from the exchange rate."
  index: {^KS11: the KOSPI, ^GSPC: the S&P 500 in won}
  against: "Over the same days, {sentence}"
  ahead: "You did better than {names}."
  behind: "You trailed {names}."

earnings:
  ask:
    - Is anyone about to report earnings?
    - And whose earnings are coming?
  ask_published: Has anyone just reported?
  published: "The results of {name} are out."
  reported: "Its earnings report was on the calendar for {day}."
  due: "On {day}, local time, we hear from {names}."
  expected: "It is not confirmed, but we expect to hear from {names} around {day}, local time."

causes:
  ask: What made your week?
  ask_why: "{name} counted most. What happened there?"
  over_the_week: "Over the week, {sentence}"

decisions:
  ask: Let's look back at your own decisions.
  none: Your records show no trade this week.
  one: You made a single trade this week.
  several: "You made {count} trades this week."
  costs: "Fees and tax came to about {amount}."
  largest: Here are the largest.
  share: "{count} share"
  shares: "{count} shares"
  BUY: "On {day}, you bought {shares} of {name} at {price}."
  SELL: "On {day}, you sold {shares} of {name} at {price}."
  declined_BUY: "On {day}, you rejected a proposal to buy {name} at {price}."
  declined_SELL: "On {day}, you rejected a proposal to sell {name} at {price}."
  profit: "That locked in a profit of about {amount}."
  loss: "That locked in a loss of about {amount}."
  since: "From there to the week's end, the stock {moved}."
  caution: A few days are too few to tell a good decision from a lucky one.
