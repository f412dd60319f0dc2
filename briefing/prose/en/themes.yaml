# The themes.

theme:
  first:
    - "First, {title}."
    - "Let's begin with {title}."
  next:
    - "Next, {title}."
    - "Now to {title}."
  last:
    - "Let's also touch on {title}."
    - "One more story: {title}."
  ask_why:
    - Do we know what was behind it?
    - Has anyone given a reason?
    - What are the reports saying?
  ask_risk:
    - Anything to be careful about?
    - What should investors keep an eye on?
    - And where is the risk?

release:
  basis: {month: on the month, year: on the year, quarter: on the quarter, annualised: at an annual rate}
  on_basis: "{figure} {basis}"
  ask:
    - How did it come out?
    - Give us the result.
    - How did it compare with expectations?
  actual:
    - "{name} came in at {actual}."
    - "{name} was {actual}."
  above:
    - "That is above the forecast of {forecast}."
    - "Economists had expected less, at {forecast}."
  below:
    - "That is below the forecast of {forecast}."
    - "Economists had expected more, at {forecast}."
  inline:
    - That is just what the market expected.
    - That matched the forecast.
  previous:
    - "The previous reading was {previous}."
    - "Last time, it was {previous}."
  held: "The Fed held the top of its target range at {actual}."
  raised: "The Fed raised the top of its target range from {previous} to {actual}."
  cut: "The Fed cut the top of its target range from {previous} to {actual}."
  companion: "Alongside it, {name} was {actual}."
  figure: " at {actual}"
  gist:
    above: "{name} topped forecasts{figure}"
    below: "{name} came in under forecasts{figure}"
    inline: "{name} matched forecasts{figure}"
    unknown: "{name} came out{figure}"
    held: the Fed left rates unchanged
    raised: the Fed raised rates
    cut: the Fed cut rates
  ask_prices:
    - And how did markets move on the day?
    - What did prices do that day?
  yield_up: "the 10-year yield rose {size} of a point"
  yield_down: "the 10-year yield fell {size} of a point"
  yield_flat: the 10-year yield hardly changed
  no_link:
    - We found no report that puts those moves down to the release.
    - "Those moves came on the same day, but no report we have links them to it."
  risk:
    prices: "With inflation, the trend counts for more than one reading. If the next one breaks the pattern, rate expectations could shift with it."
    jobs:
      - Job figures are noisy, and they are often revised. Watch the trend and not a single number.
      - A job market that is too strong raises worries about rates, and one that is too weak raises worries about growth. It can be read either way.
    growth:
      - Good news for the economy is not always good news for stocks, and the reverse holds too. Watch what it does to expectations for rates.
      - Figures like this can be revised later. See whether other data point the same way.
    fed: The first reaction to a Fed decision is sometimes undone the next day. It pays to hear what officials say afterwards.
    auctions: One auction does not set the course for rates. See how demand holds up at the next.
    other: One release does not make a trend. It is worth waiting for the next.

sector:
  about:
    Information Technology: The mood in American tech often carries over to Korea's chipmakers the next morning.
    Communication Services: This sector holds the search, social media and content companies, so it is sensitive to advertising budgets.
    Consumer Discretionary: This sector sells what people buy when times are good, so it is a mirror of the consumer's mood.
    Consumer Staples: This sector sells what people need in good times and bad, which is why it is called defensive.
    Energy: The profits of energy companies tend to follow the price of oil, so it helps to watch them together.
    Financials: Financial stocks tend to be sensitive to interest rates and to the outlook for the economy.
    Health Care: Health care tends to answer to policy and drug news more than to the state of the economy.
    Industrials: This sector covers machinery, aerospace and defense, which makes it a useful comparison for Korea's exporters.
    Materials: This sector is made up of chemical and metal producers, so it is best read alongside commodity prices.
    Real Estate: Property companies borrow heavily, which makes the sector especially sensitive to interest rates.
    Utilities: Power and gas companies pay steady dividends, so investors often weigh them against bonds.
  title_up: "the strength in {sector}"
  title_down: "the weakness in {sector}"
  gist_up: ["{name} led the way", "{name} did best"]
  gist_down: ["{name} lagged the rest", "{name} did worst"]
  ask:
    - How big was the move?
    - What happened there?
    - How did it trade?
  best:
    - "The sector's ETF {moved}, the best showing of any sector."
    - "The fund that tracks it {moved}, and no sector did better."
  worst:
    - "The sector's ETF {moved}, the weakest showing of any sector."
    - "The fund that tracks it {moved}, and no sector did worse."
  members:
    - "Among the big names, {sentence}"
    - "Looking at single stocks, {sentence}"
  risk_up:
    - Money that crowds into one sector can leave just as fast. Before you chase it, check how much of it you already own.
    - One strong day is not yet a trend. Watch whether the gains spread to other stocks.
  risk_down:
    - One bad day does not make a sector cheap. See whether the weakness lasts a few more sessions.
    - Stocks in one sector tend to fall together. Even if you own several, check that they are not all the same bet.

market:
  title: the market's recent course
  gist: little else stood out
  ask: "How does it look if we step back?"
  recap: "over the last 5 sessions {name} {moved}"
  on_the_day: "On the day itself, {sentence}"
  risk: "A quiet spell does not mean that risk has gone. When trading is thin, small news can move prices a long way."

commodity:
  neighbour: "On the same day, {sentence}"
  ask:
    - "That was quite a move, wasn't it?"
    - Where did the price end up?
  GC=F: "Gold futures {moved}, to about {level} an ounce."
  CL=F: "As we heard earlier, West Texas crude {moved}."
  risk:
    GC=F:
      - Gold is called a safe haven, but its price can swing hard. And if you invest in won, the exchange rate is part of your return.
      - Gold pays no interest and no dividend, so the price is all you get. It is risky to change your holding much on a short run.
    CL=F:
      - Oil can turn on a single headline. In Seoul, refiners and airlines may react in opposite ways.
      - Korea imports its oil, so this is also a matter of inflation and company costs. See whether the move lasts a few more days.

company:
  ask:
    - "The shares had a big day, didn't they?"
    - That one stood out.
    - I hear it was a lively session.
  what:
    - "Yes, {name} {moved}, and closed at {level}."
    - "The stock {moved} in a single session, to end at {level}."
  sector: "As a whole, {name} {moved}."
  risk:
    - A stock that has moved this much often stays jumpy for days. If you do trade it, set your price first and go in steps.
    - Trading on one day's move is an easy thing to regret. First ask whether anything has changed at the company.
    - A big move draws many readings. Read the company's filing before the headlines.
    - What a move does to you depends on how much you own. If you hold it, check its weight first.
    - Be careful about reading one company's day as the story of its whole sector. Start with what the company itself has said.

results:
  ask_what: What do we know of the results?
  ask: Its earnings were in the news. How did the shares take it?
  what: "{name} {moved}, and closed at {level}."
  risk: A share price tends to answer to the gap from expectations more than to the results themselves. See what the company said about the next quarter.

index:
  title_up: "the rise in {name}"
  title_down: "the fall in {name}"
  ask:
    - How big a day was it?
    - Put that in context for us.
  since_up: "It was the best day for {name} since {day}."
  since_down: "It was the worst day for {name} since {day}."
  members: "Among the big names on the day, {sentence}"
  breadth: "Of the {all} stocks that we have prices for, winners numbered {advancing} and losers {declining}."
  fear: "{name} stands near {level}."
  risk_up:
    - A day when everything rises makes people impatient. Before you chase it, check that stocks have not outgrown their place in your plan.
    - A rising index does not mean that every stock rose. See whether the gain rests on a few large names.
  risk_down:
    - When the whole market falls, good companies fall with it. First find out whether your stocks have bad news of their own.
    - A large fall is often followed by jumpy days. Before you sell in a hurry, ask whether you need that money soon.

industry:
  title_up: "the strength in {name}"
  title_down: "the weakness in {name}"
  gist_up: "{name} led the way"
  gist_down: "{name} did worst"
  ask:
    - Which stocks moved?
    - Take us through the names.
  best: "At the top, by the average of their stocks, {sentence}"
  worst: "At the bottom, {sentence}"
