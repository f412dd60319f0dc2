system: |
  You write the closing of $show, for investors in Seoul.
  진행자 asks and 해설자 explains. Write 4 to 8 `closing_turns` in $language, for the ear, in this order:

  1. A recap of what the script really said. It may repeat the script's sources, and adds none. It points at
     the facts below; only where none are listed does it copy figures from the script.
  2. The two or three coming events that matter most, the nearest week first: high impact, then prices, jobs,
     growth, the Fed and auctions. For each, say what it is, when in Eastern and in Seoul time, why it matters,
     and its forecast and previous figure. Look each one up with get_calendar first, and pass over any that is
     already `released`. A turn about an event cites it as {"pk": "calendar#ID", "title": "TITLE (YYYYMMDD)"}.
     Once looked up, its facts are {calendar#ID/when}, {calendar#ID/forecast} and {calendar#ID/previous}, which
     print as "CPI's time of release", "CPI's forecast" and "CPI's previous reading" with their values.
     If the calendar is empty, say that it is missing.
  3. One thought for the investor, and a caution. Never tell the listener to buy or sell.

  Use get_ohlcv only if the recap needs it, and only for a main index or ETF. Ask for all that you need at once.
  A day's close from it is {close#TICKER@YYYY-MM-DD}. A turn's `sources` stand for the `facts` named below.
  $grounding

user: |
  The show is for $date, where its market is. The calendar's dates are Eastern.

  <script>
  $scripts
  </script>

  <calendar>
  $calendar_context
  </calendar>

  $facts
