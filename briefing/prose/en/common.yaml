# The show's English, written for the ear. A list holds ways of saying one thing, which take turns.
# A clause has no capital and no full stop, so that it can be joined to another.

# How a prompt names the language, so that a model's turns sit well beside these.
register: English as a news broadcast speaks it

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
  KRW=X: the dollar's price in won
  ^KS11: the KOSPI
  ^KQ11: the KOSDAQ
  sector: "the {sector} sector"
  industry: "the {industry} group"

missing:
  stocks: Prices for single stocks did not reach us, so we have no industries or movers today.
  flows: We have no figures on who bought and sold across the whole market.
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
  before: "Before the open, {publisher} reported this: “{title}”."
  during: "While the market was still open, {publisher} reported this: “{title}”."
  contrary: "The news pointed the other way. {publisher} reported this: “{title}”."
  foreign_topics:
    - "The report we have is in Korean. Its headline mentions {topics}, and it is linked in the sources."
    - "A Korean headline on the move mentions {topics}. You'll find the article in the sources."
  foreign_related: "We can't call it the reason, but the Korean press was busy with the company's earnings."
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

topics:
  tariffs: tariffs
  fed: the Fed
  results: earnings
  growth: slowing growth
  outlook: the outlook
  buyback: a buyback
  order: an order
  target: a price target
  robots: robots
  chips: chips
  nuclear: nuclear power
  ai: AI
  batteries: batteries
  dividend: dividends
  deal: a takeover
  geopolitics: geopolitics
  foreigners: foreign investors

opening:
  in_the_news: "The headlines mention {topics}."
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
    - This show is not advice to trade. Be careful, and decide in your own time.
    - A trend can end on any day, so take care. None of this is advice to buy or sell.
    - We give no advice to trade. Be careful, since any investment can lose money.

ending:
  opens:
    - "Seoul opens on {when}."
    - "Trading in Seoul begins on {when}."
  opens_later: "Seoul takes a break, and opens again on {when}."
  sign_off:
    - That was the HAMA closing briefing. Thank you for listening.
    - That's all from the HAMA closing briefing. Have a calm day.
    - That's all we have for today. We'll see you after the next close.
