"""English ways of saying a standing order, each with its plain wording. They are applied in order."""

_PRICE = "<(?:MONEY|NUMBER)>"
_LEVEL = "<(?:MONEY|NUMBER|PERCENT)>"
_COUNT = "(?:<(?:SHARES|NUMBER|MONEY)>|half|all|everything|an? (?:third|quarter))"
_IT = "(?:it|<STOCK>|the (?:price|stock))"
_MINE = "(?:my |the )?(?:<STOCK>(?: position| shares| stake| holding)?|position|stake|holding|it)"
# The start of an instruction, as against "people load up when …".
_OPENS = "(?:^|(?<=[,.:;!>-] )|(?<=please )|(?<=then )|(?<=just )|(?<=and )|(?<=you )|(?<=to )|(?<=so ))"
_FALL = (
    "(?:drop|fall|dip|sink|slip|slide|decline|tank|plunge|tumble|slump|retreat|retrace|correct|crater"
    "|plummet|dive|sag|shed|bleed|collapse|weaken|decrease|reverse)s?|crash(?:es)?|dropped|fell"
    "|(?:pull|give|come|fall|drop|ease)s? back|sells off|dumps|(?:cool|come)s? off|(?:head|drift|move)s? down"
)
_RISE = (
    "(?:rise|climb|jump|spike|pop|surge|rip|soar|moon|rebound|bounce|rocket|pump|advance|increase"
    "|appreciate)s?"
    "|rall(?:y|ies)|(?:run|shoot|move|head|push)e?s? up"
)

_NOT_GOING = (
    "stay|remain|hold|open|fail|gap|struggl|hover|sit|consolidat|bottom|peak|stall|stabil|settl"
    "|finish|end|close|drop|rise|yield|pay|seem|look|split|want|need|has|was|report|earn|guide|bounce"
    "|recover"
)

_REQUESTS = [
    ("(?:lol|lmao|haha|tbh|imo|btw|asap|thx|ty|cheers|yo|bro|dude|man|mate|buddy)", " "),
    ("thanks? (?:you )?(?:a lot|so much|very much|in advance)|(?:much )?appreciated?(?: it)?", "thanks"),
    (
        "good (?:morning|afternoon|evening)|hi there|do me a favou?r(?: and)?|if you (?:can|could|would)"
        "|if possible",
        " ",
    ),
    ("(?:would|do) you mind (buy|sell|add|sett|putt|tell|alert)ing", r"would you \1"),
    ("(set|put)t", r"\1"),
    (
        "(?:can|could|would|will) (?:you|u|we)(?: please| kindly| just)? ([^?]{1,200}?) ?(?:\\?|$)",
        r"please \1.",
    ),
    ("(?:can|could|may) i (?:get|have) ([^?]{1,200}?) ?(?:\\?|$)", r"set \1."),
    (
        "(?:i want|i need|i'd like|i would like|give me) (an? (?:<PERCENT> |<MONEY> )?(?:trailing|stop"
        "|recurring|standing|weekly|monthly))",
        r"set \1",
    ),
    ("i wanna|i'd love to|i wish to|id like to|make sure (?:to|you)|be sure to|feel free to", "i want to"),
    ("(?:quick|<NUMBER> more) (?:<NUMBER>|thing|favou?r|request)(?=[:,])|arrange to|help me|try to", " "),
    ("im", "i'm"),
    ("dont", "don't"),
    (
        "(?:i want to|i'd like to|i would like to|i need to) (?:be (?:notified|alerted|told|warned|pinged"
        "|informed)|(?:know|hear)(?! if (?:it|<STOCK>) is))",
        "tell me",
    ),
    (
        "(?:give|send|shoot|drop|get) me an? (?:quick )?(?:shout|holler|nudge|buzz|note|text|message|msg"
        "|line|ping|warning|notification|alert|heads[ -]up)"
        "|(?:hit|ring) me up|(?:nudge|buzz|email|inform|dm|update) me|holler(?: at me)?|shout"
        "|keep me posted|flag(?: it| me)?(?: for me)?"
        "|(?:send|raise|fire|trigger) an? (?:alert|notification|warning)|notify(?! me)",
        "alert me",
    ),
    (
        "(?:keep an eye on|watch|monitor|track|across|for) (?:(?:all )?(?:of )?my (?:holdings|stocks"
        "|positions)|(?:my (?:whole |entire )?portfolio|everything i (?:own|hold))(?=.{0,30}(?:tell|alert"
        "|notify|ping|warn|let) me))(?: for me)?(?:,? and|[,.;:])?",
        "any of my stocks",
    ),
    (
        "(any of my stocks.{0,30}?(?:if|when|whenever)) (?:any(?:thing| <NUMBER>)?|<NUMBER>"
        "|something)(?: of them)?(?! of)",
        r"\1 it",
    ),
    ("(?:keep an eye on|watch|monitor|track) (<STOCK>)(?: for me)?(?:,? and|[,.;:])", r"\1"),
    (
        "(?:,? and(?: then)?) (?:let me know|tell me|notify me)(?: (?:when|once) (?:it's done|it fills"
        "|you do)| afterwards?)?(?=[ .!]{0,3}$)",
        " ",
    ),
]
_VERBS = [
    (
        f"{_OPENS}(?:scoop(?: up)?|snag|snap up|nab|acquire|accumulate|load up(?: on| with)?|stack|cop"
        "|top up(?: with)?"
        "|average (?:down|in|into)(?: on| with)?|(?:ease|leg|buy|average) into(?! <NUMBER>)"
        "|auto[ -]?(?:invest|buy)|nibble(?: on)?"
        "|(?:start|keep) (?:investing|accumulating|adding|stacking)|pick me up|contribute|allocate|deploy)",
        "buy",
    ),
    ("(?:i'd like|i want|have) (<[A-Z]+>(?: worth)?(?: of)? <STOCK>) (?:bought|purchased)", r"buy \1"),
    ("(?:i'd like|i want|have) ((?:<[A-Z]+>|half|all)(?: of)?(?: my)? <STOCK>) sold", r"sell \1"),
    (
        "(?:build|start|open|take) (?:up )?a (?:small |starter )?position(?: in| of)?|i'm in for"
        "|count me in for|pick up|i'd be a buyer of|i'm a buyer of",
        "buy",
    ),
    ("set up(?= <)", "set"),
    ("(scale|ladder|step|ease|phase|work) (?:me |my way )?out(?: of)?", "scale out of"),
    (
        "(?:scale|ladder|step|ease|phase|get|put) (?:me |my way )(?:in|into)|(?:phase|step|drip"
        "|layer) in(?:to)?|drip(?:[ -]feed)?",
        "buy",
    ),
    ("(buy|grab|sell) me", r"\1"),
    ("buy (?:the dip|the breakout|back)(?: on| in| with)?", "buy"),
    (
        "(?:feed|funnel|sink|park|throw|toss|drop|stick|put|move|spend) (<MONEY>)((?: (?:a|per|every"
        "|each) [a-z]{3,7})?) (?:at|into|in|on|towards?) (<STOCK>)",
        r"buy \1 of \3\2",
    ),
    ("(?:i want|i'd like|i'll take|i need|give me) (<(?:SHARES|MONEY|NUMBER)>)", r"buy \1"),
    ("(?:break|chop|slice|divide)(?: up)? ((?:my |an? )?<(?:MONEY|SHARES)>)", r"split \1"),
    (f"(?:cut|reduce|slash|trim) ({_MINE}) (?:in|by) half|halve ({_MINE})", r"sell half \1\2"),
    (f"(?:cut|reduce|trim|lighten) ({_MINE}) by ({_COUNT}|<PERCENT>)", r"sell \2 of \1"),
    (f"take ({_COUNT}|<PERCENT>)((?: of)?(?: {_MINE})?) off(?: the table)?", r"sell \1\2"),
    (
        "(?:lock in|book|bank|take) (?:some |my |the )?(?:profits?|gains?)(?= on| at| by| with| if| when"
        "|:)(?: by selling)?",
        "take profit",
    ),
    (
        f"{_OPENS}(?:offload|ditch|cash in|dispose of|let go of|lighten up(?: on)?|shed|auto[ -]?sell"
        f"|unwind|peel off|cut(?= {_COUNT}))",
        "sell",
    ),
    (
        f"{_OPENS}(?:bail(?: out)?(?: on| of)?|cash (?:me )?out(?: of)?|pull (?:me )?out(?: of)?"
        "|sell out of|i want out(?: of)?|i'm out|flatten|close(?: out)?(?= the| it| all| <STOCK>)"
        "|cut(?= it| <STOCK>| my <STOCK>))",
        "exit",
    ),
    (
        "(?:the |my )?(?:whole|entire) (?:thing|lot)|the lot|every (?:last |single )?share|(?:the "
        "|my )?full position",
        "all",
    ),
    ("(all|half|shares|<STOCK>|<SHARES>) (?:that )?i (?:own|hold|have)(?= if| when| once|[,.]|$)", r"\1"),
    (
        "what(?:'s| is|ever's|ever is| remains) left|whatever remains|the balance|the remaining shares",
        "the rest",
    ),
    (
        "(?:add|attach|apply|slap|throw|use|run|enter|submit|open|give)(?= (?:me )?an? (?:<PERCENT> "
        "|<MONEY> )?(?:trailing|stop|recurring|standing))(?: me)?",
        "set",
    ),
    (
        "(?:lock in|protect|guard|secure) my (?:(<STOCK>) )?(?:gains?|profits?)(?=(?: on <STOCK>"
        "| in <STOCK>)? (?:with|using))",
        r"protect \1",
    ),
    ("(?:that|which) (sell|buy)s", r"\1"),
    ("stop out(?: of)?", "stop me out"),
    ("(?:do|run|perform) an? (quarterly|monthly|weekly) rebalanc(?:e|ing)", r"rebalance \1"),
    ("^please do (?=<)(<[A-Z]+>)", r"\1"),
    ("put away|set aside|sock away|save(?= <MONEY>)", "buy"),
    ("using|via", "with"),
    ("(rebalance (?:my |the )?)account", r"\1"),
    ("re-balance|(?:do|run|perform) an? (?:portfolio )?rebalanc(?:e|ing)", "rebalance"),
]
_CONDITIONS = [
    (
        "^((?:<STOCK>|any (?:holding|position|of my [a-z]{5,9})) (?:hits|breaks|drops|falls|dips"
        "|crosses|reaches|touches|loses|tops|closes|goes|gets) "
        "[^,.]{1,40}, (?:then |just |please )?(?:buy|sell|exit|tell|alert|ping|let|notify))",
        r"if \1",
    ),
    (f"whenever ({_IT}) next|(?:the )?next time ({_IT})", r"when \1\2"),
    ("cracks|takes out|breaches|pierces|violates|breaks through", "breaks"),
    ("(?:makes it|claws|works its way|finds its way) back(?: up)? to", "recovers to"),
    (
        "for (?:every|each) (<PERCENT>) (?:it )?(?:rises|gains|climbs|gain|rise|up|higher)",
        r"each time it rises \1",
    ),
    (
        "for (?:every|each) (<PERCENT>) (?:it )?(?:drops|falls|dips|drop|fall|dip|down|lower)",
        r"each time it drops \1",
    ),
    ("in (?:equal|even) (?:amounts|sizes|parts|pieces|chunks|install?ments)", "evenly"),
    ("(exit (?:my )?<STOCK>) loose", r"\1"),
    ("^(?:take|use) (<MONEY>) (?:and|to) buy", r"buy \1 of"),
    ("up to (<NUMBER> times)", r"\1"),
    ("(<(?:NUMBER|SHARES)>|half) of my <NUMBER> (<STOCK>)", r"\1 shares of my \2"),
    (
        "(stop(?:[ -]loss)?(?: on (?:my )?<STOCK>)?) (?:at )?(<PERCENT>) (?:below|under) ((?:the current"
        "|today's) price|my (?:cost|entry|average))",
        r"\1 if it drops \2 below \3",
    ),
    ("comes in to", "drops to"),
    ("(hits|reaches|touches|gets to) (?:an? )?(rsi|p/e|pe)(?: of)?", r"\2 \1"),
    (
        "(?:breaks|goes|rises|crosses|moves|pushes|climbs)(?: out)? (?:above|over|past|through) (?:its"
        "|the) (<NUMBER>[ -]week high)",
        r"hits \1",
    ),
    (
        "(?:breaks|goes|drops|crosses|moves|falls|dips) (?:below|under|through) (?:its"
        "|the) (<NUMBER>[ -]week low)",
        r"hits \1",
    ),
    (
        "closes (?:above|over) (?:its|the) (<NUMBER>[ -]week high)|closes (?:below|under) (?:its"
        "|the) (<NUMBER>[ -]week low)",
        r"closes at \1\2",
    ),
    ("(?:whatever|any|the|its) (?:new )?(?:high|peak) it (?:makes|reaches|hits|sets)", "its peak"),
    (
        f"(at {_PRICE}),? or (?:at )?({_PRICE}) if it goes the other way",
        r"\1 and at \2 whichever comes first",
    ),
    (
        "in the event(?: that)?|if and when|any ?time (?:that)|the (?:second|instant|first time"
        "|day)(?= it| <STOCK>)|provided(?: that)?(?= it| <STOCK>)|only (?:if|when|once)"
        "|on any day(?: that| when)?",
        "if",
    ),
    (f"should ({_IT})(?: ever)? (?=[a-z]{{2,8}} )([a-z]{{2,8}})", r"if \1 \2s"),
    (
        f"wait (?:for|until|till) ({_IT}) (?:to )?([a-z]{{2,8}}?)s? ([^,]{{1,30}}?),? (?:and then|then|and)",
        r"if \1 \2s \3,",
    ),
    ("(go|reach|touch|cross)s", r"\1es"),
    ("(?:happens|manages|were) to (drop|fall|dip|hit|rise|climb|break|get)", r"\1s"),
    (f"(<STOCK>|rsi|price) ?‹=? ?({_LEVEL})", r"if \1 is below \2"),
    (f"(<STOCK>|rsi|price) ?›=? ?({_LEVEL})", r"if \1 is above \2"),
    (f"^(<STOCK> (?:[a-z]{{2,8}} ){{1,3}}{_LEVEL}) ?(?:[-=]›|→|\\?|,? then)", r"if \1,"),
    ("[-=]›", "→"),
    (f"(?:we|you|i) (?:see|get|hit) ({_PRICE})", r"it hits \1"),
    (f",? (?:with an? )?trigger(?: price| level)?(?: of| at| is|:)? ({_PRICE})", r" if it hits \1"),
    (
        "(?:(?:trades|trading)(?: at| on)?|has|sees|does|shows) (twice|double|triple|<NUMBER>(?:x"
        "| times)) (its |the )?((?:<NUMBER>[ -]day )?(?:usual|average|normal)) (?:daily )?volume",
        r"volume is \1 \2\3",
    ),
    ("(?:twice|double)(?= (?:its |the )?(?:usual|average|normal))", "2x"),
    ("triple(?= (?:its |the )?(?:usual|average|normal))", "3x"),
    ("(<NUMBER>) ?times(?= (?:its |the )?<NUMBER>[ -]day average)", r"\1x"),
    ("(?:an? )?(?:golden|death) cross \\(([^()]{12,60})\\)", r"\1"),
    ("(?:(?:makes|forms|has|gets|hits|prints|shows|does) )?an? golden cross", "50-day crosses above 200-day"),
    ("(?:(?:makes|forms|has|gets|hits|prints|shows|does) )?an? death cross", "50-day crosses below 200-day"),
    (f"(at {_PRICE}) or (?:at )?({_PRICE}.{{0,3}} whichever)", r"\1 and at \2"),
    (f"at each of ({_LEVEL})", r"each at \1"),
    (f"(?:across|between) ({_PRICE}(?:, |/| and ){_PRICE})", r"evenly at \1"),
    (
        f"(?:an? |the )?(?:profit |price )?(?:target|tp|take[ -]profit)(?: at| of|:)? ({_PRICE})",
        r"take profit at \1",
    ),
    (f"(?:stop(?:[ -]loss)?|sl)(?: of|:)? ({_PRICE})", r"stop at \1"),
    ("at (<PERCENT>(?:(?:, |/|,? and )<PERCENT>){0,9}) (above|over)", r"if it rises \1 \2"),
    (
        "at (<PERCENT>(?:(?:, |/|,? and )<PERCENT>){0,9}) (below|under)(?= (?:the |my "
        "|today's )?(?:current|cost|here|now|entry|average))",
        r"if it drops \1 \2",
    ),
    ("at (?:an? )?[+]?(<PERCENT>) (?:gain|profit)", r"if i'm up \1"),
    ("at (?:an? )?(<PERCENT>) loss", r"if i'm down \1"),
    ("(?:at|on) [+](<PERCENT>)", r"if it rises \1"),
    ("volume doubles", "volume is 2x normal"),
    ("price-to-(earnings|book)", r"price to \1"),
    ("(?:goes|is|gets|i'm) (<PERCENT>) (?:underwater|in the red)", r"drops \1 below my cost"),
    ("(?:goes|is|gets|i'm) (<PERCENT>) (?:in profit|in the green)", r"rises \1 above my cost"),
    ("i'm (<PERCENT>) (up|down)", r"i'm \2 \1"),
    ("(if|when)((?: <STOCK>)?(?:'s)?) if", r"\1\2"),
    ("north of|upwards of|greater than|in excess of|beyond", "above"),
    ("south of|cheaper than|sub", "below"),
    (f"(?:around|about|roughly|approximately|near) ({_LEVEL})", r"\1"),
    (f"({_PRICE}) (?:level|mark|support|resistance|area|(?:a|per) share)", r"\1"),
    ("(comes?|backs?) off ((?:its|the) (?:peak|highs?|top)) by (<PERCENT>)", r"drops \3 from \2"),
    (f"({_FALL}) (from (?:its|the) (?:peak|highs?|top)) by (<PERCENT>)", r"\1 \3 \2"),
    (
        f"(?<!an )(?<!a )(?<!> )(?:{_FALL})(?= (?:back |down |by |to |below|under|through|past|more|over"
        f"|at least|another|a further|all the way|{_LEVEL}))(?: down| back)?(?: all the way)?",
        "drops",
    ),
    (
        f"(?<=<STOCK> )(?:{_FALL})(?: down| back)?(?: all the way)?(?= (?:by |to |below|under|through"
        f"|past|more|over|at least|another|a further|{_LEVEL}))",
        "drops",
    ),
    (
        f"(?<!an )(?<!a )(?<!<PERCENT> )(?:{_RISE})(?: up| back)?(?= (?:by |to |above|over|through|past"
        f"|more|at least|another|a further|{_LEVEL}))",
        "rises",
    ),
    ("(drops|rises|loses|gains|down|up) (?:another|a further|an additional)", r"\1"),
    ("(<PERCENT>) (?:more|further)(?! of)", r"\1"),
    (f"drops past ({_PRICE})", r"drops below \1"),
    ("drops over (<PERCENT>)", r"drops more than \1"),
    (
        "(?:pushes|blows|blasts|punches|sneaks|edges|creeps|ticks|heads|drifts|prints"
        "|trading)(?= (?:back )?(?:above|below|over|under|past))",
        "goes",
    ),
    ("(?:grows|swells|balloons)(?= past| above| over| to)", "rises"),
    (
        "from where (?:it is|it's at|it trades|we are)(?: now| today)?|from (?:this|the current) (?:level"
        "|point)|from today(?= [a-z]|[,.]|$)(?!'s)(?! on)",
        "from here",
    ),
    ("(high|peak|top) (?:after today|from here(?: on)?|going forward|since now)", r"\1"),
    ("of the (portfolio|account)", r"of my \1"),
    ("(?:keep|maintain|have) (an? (?:<PERCENT>|<MONEY>) trailing stop)(?: under| below| behind)?", r"set \1"),
    (f"^(<STOCK> (?:below|under|above|over|at|hits) {_PRICE}),? and", r"if \1,"),
    (f"if (<STOCK>) at ({_PRICE})", r"if \1 hits \2"),
    (f"^(<STOCK>) ({_PRICE}) (stop|take profit)", r"\1 \3 at \2"),
    ("gets as low as", "drops to"),
    ("gets as high as", "rises to"),
    # Whatever a price is said to do "below" a level, it goes there, unless it stays.
    (
        f"((?:if|when|once|soon as) {_IT}(?: ever)?) (?!{_NOT_GOING})[a-z]{{2,10}}s(?: back)?((?: down"
        f"| up)?) (below|under|above|over|to) (its|the|{_PRICE})",
        r"\1 goes\2 \3 \4",
    ),
    (
        "on (?:any|an?) (<PERCENT>) daily (?:drop|fall|decline|dip)|on (?:any|an?) (<PERCENT>) (?:down"
        "|red) day",
        r"if it drops \1\2 in a day",
    ),
    ("on (?:any|an?) (<PERCENT>) (?:drop|fall|decline|dip|pullback|retracement)", r"if it drops \1"),
    ("on (?:any|an?) (<PERCENT>) (?:rise|gain|rally|pop|jump)", r"if it rises \1"),
    (
        "(alert|notify|warn|ping)(?: me)?(?: about| of| on| for)? (any (?:of my [a-z]{5,9}|holding"
        "|position)) that ([a-z]{1,8}?)s?",
        r"tell me if \2 \3s",
    ),
    ("(my [a-z]{5,9}) ares", r"\1 is"),
    ("(go|reach|touch|cross)s", r"\1es"),
    (
        "(?:finishes|ends|settles|closes)(?: (?:the|a) (?:day|session))?(?= (?:above|below|over|under))",
        "closes",
    ),
    (
        "(?:there's |there is |we get |it has )?an? (?:daily )?close (above|below|over|under)",
        r"if it closes \1",
    ),
    ("(?:on|if|when) if", "if"),
    ("(?:has|with|shows) an? (rsi|p/e|pe|dividend yield)(?: of)?", r"\1 is"),
    (
        "tags|taps|prints|posts|notches|revisits|retests|returns to|(?:trades|is) at(?! or| least)"
        "|gets back to",
        "hits",
    ),
    ("(?:fresh|brand new) (<NUMBER>)", r"new \1"),
    ("(<NUMBER>)[ -]?(?:wk|w)[ -](high|low)", r"\1-week \2"),
    ("(<NUMBER>)[ -]?(?:dma|sma|ma|d ma|day m\\.a\\.)|s?ma ?(<NUMBER>)", r"\1\2-day average"),
    ("(?:moving )?avg(?! cost| price)", "average"),
    ("(?:all[ -]time |rolling |latest |subsequent )(peak)", r"\1"),
    ("highest (?:level|close|point it reaches|price it reaches)|high[ -]water mark", "peak"),
    (
        "(?:my )?(?:break[ -]?even(?: price| point)?|buy-in(?: price)?)|(?<=my )(?:average|avg"
        "|basis)(?! cost| price| purchase| buy| entry)|the price i (?:paid|bought at)",
        "my cost",
    ),
    ("my my", "my"),
    (
        "(stop me out (?:of )?(?:half |all )?(?:of )?(?:my )?<STOCK>) (?:at )?(<PERCENT>) (?:below"
        "|under) (my (?:cost|entry))",
        r"\1 if it drops \2 below \3",
    ),
    ("(?:my (?:<STOCK> )?(?:position|stake) is|i get|i go) (up|down)", r"i'm \1"),
    (
        "my (?:unrealized )?(?:gain|profit|return)s? (?:hits?|reach(?:es)?|exceeds?|tops?|is|passes"
        "|goes over) (<PERCENT>)|i(?:'ve made| make| have made) (<PERCENT>)",
        r"i'm up \1\2",
    ),
    (
        "my (?:unrealized )?loss(?:es)? (?:hits?|reach(?:es)?|exceeds?|tops?|is|passes"
        "|goes over) (<PERCENT>)|i(?:'ve lost| lose| have lost) (<PERCENT>)",
        r"i'm down \1\2",
    ),
    (
        "(?:for|during|over) (?:the|a) (?:single )?(?:day|session)(?! of)|in a single trading session"
        "|day[ -]over[ -]day",
        "in a day",
    ),
    ("(?:spikes|jumps|rises|surges) to (<NUMBER>(?:x| times))", r"is above \1"),
    (
        "(<NUMBER>) ?(?:times|x)(?= (?:its |the )?(?:usual|average|normal))( (?:its |the )?(?:usual"
        "|average|normal))(?: volume| level)?",
        r"\1x\2",
    ),
    (
        "trail an? (<MONEY>|<PERCENT>) stop(?: behind| under| below)?|(<MONEY>|<PERCENT>) (?:trailer|tsl)",
        r"\1\2 trailing stop",
    ),
    ("trailing (<MONEY>|<PERCENT>) stop", r"\1 trailing stop"),
    (
        f"(?:let|ride|hold|keep|follow) ({_IT}|my <STOCK>)(?: run| ride| climb| up| higher| on the way up"
        "| as it (?:rises|climbs))?,? (?:but|and)",
        r"\1",
    ),
    (
        "(?:anything|something|any (?:stock|name|ticker)|a stock|any <NUMBER> stock"
        "|any of the stocks) (?:(?:that )?i (?:own|hold|have)|i'm holding|in my (?:portfolio|account))"
        "|any of my (?:names|shares|tickers)|any single (?:holding|position)",
        "any of my stocks",
    ),
    ("(?:on|across) my (?:whole|entire) portfolio", "on all my stocks"),
    ("trailing stops", "trailing stop"),
]
_TIMES = [
    (
        "(?:keep|leave) (?:the order|this|that|it) (?:open|active|alive|live|running|standing|in place|up"
        "|working|going)|(?:the |this )?order (?:is )?(?:good|valid)",
        "valid",
    ),
    ("(?:and )?valid (until|till|through|for)|any ?time (before|until)", r"\1\2"),
    ("good[ -](?:till|til|until)[ -]cancell?ed", "gtc"),
    ("expir(?:es|ing)(?: at)?(?= (?:the )?end)|til|thru|up until|no later than|ending(?: on| in)?", "until"),
    ("for the rest of (?:the|this) (week|month|year)", r"this \1"),
    ("(?:until|till|through) (?:the )?end of (?:q1|the first quarter)", "until march"),
    ("(?:until|till|through) (?:the )?end of (?:q2|the second quarter)", "until june"),
    ("valid (this (?:week|month|year))", r"\1"),
    ("every single", "every"),
    ("(?:on a|on an?) (daily|weekly|monthly|quarterly) (?:basis|schedule)", r"\1"),
    ("every fortnight|every (?:<NUMBER>nd|alternate) week", "biweekly"),
    ("(?:on )?weekdays|(?:each|every) (?:market )?session", "daily"),
    ("once (every|each|daily|weekly|monthly|quarterly)", r"\1"),
    ("(<MONEY>|<SHARES>) ?/ ?(?:wk|week)", r"\1 weekly"),
    ("(<MONEY>|<SHARES>) ?/ ?(?:mo|month)", r"\1 monthly"),
    ("(?:spaced )?(<NUMBER>) (weeks?|months?) apart", r"every \1 \2"),
    ("(?:at |on )?(?:the )?(?:month[ -]end|end of (?:each|every) month)", "monthly at the end"),
    (
        "every (<NUMBER>(?:st|nd|rd|th)) of the month|on the (<NUMBER>(?:st|nd|rd|th)) of the month",
        r"monthly on the \1\2",
    ),
    ("(<NUMBER>(?: equal| daily| weekly| monthly){0,2}) (?:sales|sells)", r"\1 parts"),
    ("(?:equal |separate |even )?(?:slices|pieces|portions|payments|clips|legs|rounds)", "parts"),
    (
        "(?:split|spread|divided?|broken?)(?: it| that| this)?(?: out| up| evenly| equally)? (in|into"
        "|over|across)",
        r"split \1",
    ),
    ("(in <NUMBER>) goes", r"\1 parts"),
    (
        "(?:an?|one) (?:recurring|automatic|regular|standing|auto) (?:investment|plan|contribution)"
        "|(?:an? )?(?:savings|investment) plan",
        "a recurring buy",
    ),
    ("(daily|weekly|monthly) (?:plan|investment|contribution)(?: of)?", r"\1 buy"),
]
_CONSENT = [
    (
        "(?:and )?(?:don't|do not|no need to|you don't (?:need|have) to) (?:bother "
        "|need to )?(?:ask(?:ing)?|check(?:ing)?|confirm(?:ing)?|wake|wait for (?:me|my (?:approval"
        "|confirmation|ok|okay|go-ahead)))(?: with)?(?: me)?(?: for (?:approval|confirmation))?(?: again"
        "| first| up| each time| every time)?"
        "|no (?:confirmation|approval|questions)s?(?: needed| required| necessary| asked)?"
        "|without (?:checking|confirming|my approval|waking)(?: with)?(?: me)?(?: first| again)?"
        "|just do it(?=[ ,.!]{1,3}without asking)",
        "without asking",
    ),
    (
        "(?:just|only) (?:an? )?(?:alert|notification|heads[ -]up)(?! me| if| when)|i'll (?:decide"
        "|handle it|take it from there)(?: what to do)?(?: then| myself)?|(?:don't|do not) (?:place"
        "|make) (?:an?|any) (?:orders?|trades?)",
        "alert only",
    ),
]

PARAPHRASES = [*_REQUESTS, *_CONSENT, *_VERBS, *_CONDITIONS, *_TIMES]
