# The show's English, written for the ear. A list holds ways of saying one thing, which take turns.
# A clause has no capital and no full stop, so that it can be joined to another.

# How a prompt names the language, so that a model's turns sit well beside these.
register: English as a morning broadcast speaks it

join:
  one: "{a}."
  two: "{a}, and {b}."
  against:
    - "{a}, but {b}."
    - "{a}, while {b}."
  and: "{a} and {b}"

moved:
  flat: [barely moved, was little changed, held steady]
  up: ["rose {size}", "gained {size}", "added {size}"]
  down: ["fell {size}", "lost {size}", "slipped {size}"]
  far_up: ["jumped {size}", "surged {size}"]
  far_down: ["dropped {size}", "tumbled {size}"]
  clause: "{name} {moved}"
  also: "{name} {moved}"

names:
  ^GSPC: the S&P 500
  ^IXIC: the Nasdaq
  ^DJI: the Dow
  ^RUT: the small-cap Russell 2000
  ^TNX: the 10-year Treasury yield
  ^VIX: the VIX
  CL=F: oil
  GC=F: gold
  SI=F: silver
  DX-Y.NYB: the dollar index
  KRW=X: the won's exchange rate
  sector: "the {sector} sector"

missing:
  price: "We have no price for the day on {names}."
  news: No news reached us today, so this show rests on prices and data alone.
  calendar: The economic calendar did not reach us, so we can't tell you today what is coming up.

context:
  streak_up:
    - "That is a winning streak of {count} sessions."
    - "It has now risen for {count} sessions running."
  streak_down:
    - "That is a losing streak of {count} sessions."
    - "It has now fallen for {count} sessions running."
  high:
    - It is the highest close in 52 weeks.
    - That close is a 52-week high.
  low: It is the lowest close in 52 weeks.
  week:
    - "Over the last 5 sessions, it {moved}."
    - "Take the last 5 sessions together, and it {moved}."
    - "Across the past 5 sessions it {moved}."

news:
  foreign_outlet: one outlet
  explains:
    - "{publisher} put it this way: “{title}”."
    - "The headline from {publisher} reads: “{title}”."
    - "Here is how {publisher} told it: “{title}”."
  related:
    - "No report ties it to the price, but {publisher} did run this story: “{title}”."
    - "We can't call it the reason, but {publisher} reported this: “{title}”."
  foreign:
    - The coverage we have is in Korean, and you'll find it linked in the sources.
    - The Korean press picked up the story, and the article is in the sources.
    - There is a report on it in Korean, which we have linked for you.
  none:
    - We found no report that says why.
    - Nothing in the news we gathered explains the move.
    - No story we have gives a reason, so I won't guess at one.

opening:
  greeting:
    - "Good morning, and welcome to the HAMA closing briefing. Here is how New York finished on {day}."
    - "Good morning. This is the HAMA closing briefing, with Wall Street's session of {day}."
    - "Hello, and thanks for joining the HAMA closing briefing for {day} in New York."
  simulated: Every price and story in today's show is simulated, not real.
  early_close: "The market closed early, at {time} local time."
  nutshell: "{market}, and {gist}."
  market:
    up:
      - Wall Street rose across the board
      - the main US indices all finished higher
    down:
      - Wall Street fell across the board
      - the main US indices all finished lower
    mixed:
      - Wall Street finished mixed
      - the main US indices went their separate ways
    flat: Wall Street finished close to where it began
    mostly_up: Wall Street finished mostly higher
    mostly_down: Wall Street finished mostly lower
    unknown: prices for the main US indices were incomplete
  ask_indices:
    - Let's start with the indices.
    - Take us through the indices first.
    - "So, where did the indices end up?"
  lead_index:
    - "Well, {name} {moved}, and closed at about {level}."
    - "{name} {moved}, and finished the day near {level}."
  ask_rates:
    - What about bonds and oil?
    - And how did yields and oil do?
    - Let's turn to yields and oil.
  yield_up: "{name} rose {size} of a percentage point, to {level}."
  yield_down: "{name} fell {size} of a percentage point, to {level}."
  yield_flat: "{name} was almost unchanged, at {level}."
  oil:
    - "West Texas crude {moved}, and settled at {level} a barrel."
    - "Oil {moved}, with West Texas crude at {level} a barrel."
  ask_currency:
    - "For anyone investing from Korea, the currency matters too."
    - And the dollar and the won?
    - We can't leave out the exchange rate.
  dollar:
    - "{name}, which tracks the dollar against other major currencies, {moved}."
    - "{name} {moved}."
  won_up: "As of {day}, a dollar cost {level}, up about {size}."
  won_down: "As of {day}, a dollar cost {level}, down about {size}."
  won_flat: "As of {day}, a dollar cost {level}, much the same as before."
  won_weaker:
    - That lifts the value of your US shares in won.
    - "So buying US shares takes a little more won than it did."
  won_stronger:
    - That trims the value of your US shares in won.
    - "So buying US shares takes a little less won than it did."
  ask_sectors:
    - How did the sectors do?
    - And beneath the surface?
    - Give us the picture by sector.
  breadth:
    all: Every sector finished higher.
    none: Not a single sector finished higher.
    most: More sectors rose than fell.
    few: More sectors fell than rose.
    even: Winners and losers were about evenly split.
  fear:
    - "{name}, which measures how nervous the market is, {moved}."
    - "{name}, Wall Street's fear gauge, {moved}."
  ask_preview:
    - So what are we looking at more closely today?
    - And which stories have you picked for us?
  preview:
    - "We'll take a closer look at {themes}."
    - "I'd like to talk about {themes}."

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
  gist_up: "{name} climbed"
  gist_down: "{name} fell"
  risk:
    GC=F:
      - Gold is called a safe haven, but its price can swing hard. And if you invest in won, the exchange rate is part of your return.
      - Gold pays no interest and no dividend, so the price is all you get. It is risky to change your holding much on a short run.
    CL=F:
      - Oil can turn on a single headline. In Seoul, refiners and airlines may react in opposite ways.
      - Korea imports its oil, so this is also a matter of inflation and company costs. See whether the move lasts a few more days.

company:
  gist_up: "{name} rose sharply"
  gist_down: "{name} fell sharply"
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
    - Trading on one day's move is an easy thing to regret. Go back to your own target and your own stop before you act.
    - Be careful about reading one company's day as the story of its whole sector. Start with what the company itself has said.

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
  detail_in_seoul: "In Seoul on {day}, {name} {moved}, and closed at {level}."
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

closing:
  ask_recap:
    - It's time to wrap up. Give us the day in brief.
    - "Before we go, let's sum up what we've heard."
  recap: ["In short, {sentence}", "To sum up, {sentence}"]
  ask_events:
    - What should we be watching next?
    - What goes in the diary?
    - And what is coming up?
  ask_more:
    - And after that?
    - Is there anything else to watch?
    - What comes next?
  first:
    - "First comes {name}."
    - "The first thing to watch is {name}."
  next:
    - "Then there is {name}."
    - "Keep an eye on {name} as well."
    - "Next comes {name}."
  far:
    - "Further out, there is {name}."
    - "A little further ahead lies {name}."
  when:
    - "That is on {eastern} Eastern, which is {seoul} in Seoul."
    - "It is set for {eastern} Eastern, or {seoul} in Korea."
  when_untimed: "That is on {eastern} in New York, with no time set."
  both:
    - "The forecast is {forecast}, against {previous} last time."
    - "Economists expect {forecast}, after {previous} previously."
  same: "The forecast is {forecast}, the same as last time."
  forecast: "The forecast is {forecast}."
  previous: "The previous reading was {previous}, and there is no forecast yet."
  nothing_ahead: We checked the calendar, and nothing major is scheduled for now.
  ask_thought:
    - Leave us with a final thought.
    - "If there is one thing to remember today, what is it?"
  thought:
    prices:
      - "With inflation data, the gap from the forecast tends to matter more than the number itself. Keep the forecast in mind, and the result is easier to read."
      - "Ahead of an inflation report, it is worth asking how much of what you own is sensitive to rates."
    jobs:
      - "When job figures come out, look at Treasury yields before stocks. They often show how the market read the result."
      - "Don't try to guess the job numbers. Ask whether your holdings could take a surprise in either direction."
    growth: "With growth data, the reaction tells you as much as the result. Notice whether stocks rise or fall on a good number."
    fed: "With the Fed, the words about what comes next often matter more than the decision. There is no need to act on the first reaction."
    other:
      - "Look past one day's ups and downs, and ask whether your reason for investing still holds."
      - A day like this is a good time to check that your money is not all leaning one way.
  caution:
    - And remember that this show is information, not advice to buy or sell. Be careful to risk only what you can afford.
    - Forecasts can always be wrong, though. None of this is advice to trade, so take care not to overreach.

ending:
  seoul_opens:
    - "Seoul opens on {when}."
    - "Trading in Seoul begins on {when}."
  seoul_later: "Seoul takes a break, and opens again on {when}."
  sign_off:
    - That was the HAMA closing briefing. Thank you for listening.
    - That's all from the HAMA closing briefing. Have a calm day.
    - That's all we have for today. We'll see you after the next close.
