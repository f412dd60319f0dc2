# How the markets work. queries/lexicon.py says what each field is for.

settlement:
  asked_as: [settlement, t+2, t+1, d+2, d+1, 결제일]
  examples: [팔면 돈 언제 들어와, 매도하고 며칠 뒤에 출금돼, 미국 주식 판 돈 언제 통장으로 뺄 수 있어, 금요일에 팔면 언제 현금화 인출, when can I withdraw the money after selling, how long until a sale settles, 주식 팔았는데 왜 출금이 안 돼, 돈 필요한 날 맞추려면 언제까지 팔아야 통장에 들어와, I sold but can't withdraw the money yet, when does cash from a sale reach my bank, 매도 대금 이체가 안 돼 돈이 묶였어, why does it take two days to get my money, 팔았는데 출금이 안 돼, 매도한 돈 언제 통장으로 뺄 수 있음, 왜 이틀이나 기다려야 돼, 판 돈으로 바로 딴 거 살 수 있어, 미국 주식 판 돈은 며칠 걸려, 연휴 끼면 돈 언제 들어옴, i sold but cant withdraw yet, how long till sale money clears]
  see: [deposit]
  ko: 국내 주식은 판 날부터 2영업일 뒤에 출금할 수 있어요. 월요일에 팔면 수요일, 금요일에 팔면 화요일이고 휴장일은 세지 않아요. 미국 주식은 현지에서 1영업일 뒤에 결제되지만, 국내 증권사에서는 보통 2~3영업일이 걸리고 환전도 해야 해요. 판 돈으로 같은 시장의 다른 주식을 사는 것은 바로 돼요.
  en: Money from Korean shares can be withdrawn two business days after the sale. Sell on Monday and it is Wednesday, on Friday and it is Tuesday, holidays not counted. US trades settle in one day there, but usually take two or three at a Korean broker, and then need exchanging. You can buy other shares in the same market at once.

deposit:
  asked_as: [cash balance, buying power, 예수금, 주문 가능 금액, 증거금]
  examples: [예수금 d+1 d+2 숫자가 왜 달라, 판 돈으로 바로 다른 주식 살 수 있어, why is my withdrawable cash different, 예수금이 마이너스로 나와, 주문 가능 금액이랑 출금 가능 금액 차이, why is my cash balance negative, d+1 d+2가 뭔 뜻, 주문 가능 금액이랑 출금 가능 금액 왜 달라, 예수금이 마이너스로 떠, 샀는데 돈이 아직 안 빠져나갔어, 계좌에 있는 돈보다 더 사지던데, why is buying power different from withdrawable cash]
  broad: true
  see: [settlement]
  ko: 예수금은 계좌에 있는 현금이에요. 국내 주식은 거래 2영업일 뒤에 결제돼서, 증권사 앱은 오늘의 예수금과 결제가 끝난 뒤의 D+2 예수금을 따로 보여줘요. 판 돈으로 바로 다른 주식을 살 수는 있지만, 출금은 결제된 뒤에 돼요.
  en: Your cash balance is the money in the account. Korean trades settle two business days later, so brokers show today's cash and the D+2 figure after settlement. You can buy with a sale's proceeds at once, but withdraw them only once settled.

trading_hours:
  asked_as: [extended hours, after hours, 시간외, 시간외 거래]
  examples: [장 끝나고도 주식 살 수 있어, 국장 몇 시부터 몇 시까지 거래해, can I trade after the close, 시간외 거래는 어떻게 해, 점심시간에도 거래 되나, what hours does the Korean market trade, 장 끝나고도 살 수 있어, 점심시간에도 거래돼, 퇴근하고 국내 주식 매매 가능, 주말에 주문 넣으면 어떻게 돼, 장전 시간외는 몇 시부터, can i still trade in the evening in seoul]
  see: [auction, nextrade]
  ko: 한국 정규장은 평일 09:00~15:30이에요. 08:30~08:40에는 전날 종가로, 15:40~16:00에는 그날 종가로 거래할 수 있고, 넥스트레이드 종목은 08:00~20:00에 거래돼요. 한국거래소의 16:00~18:00 시간외 단일가는 2026년 9월 14일부터 20:00까지의 애프터마켓으로 바뀌었어요. 정규장 밖은 거래가 적어 가격이 튀기 쉽고, HAMA의 시세와 주문은 정규장 기준이에요.
  en: Korea's regular session is 09:00 to 15:30 on weekdays. You can trade at the last close from 08:30 to 08:40 and 15:40 to 16:00, and Nextrade stocks from 08:00 to 20:00. On 14 September 2026 the Korea Exchange replaced its 16:00 to 18:00 auctions with an after-market that runs to 20:00. Trading outside regular hours is thin, and HAMA's prices and orders are for regular hours.

us_hours:
  asked_as: [daylight saving, pre market, 서머 타임, 썸머 타임, 프리 마켓, 애프터 마켓, 프리장, 애프터장, 주간 거래]
  examples: [미국장 한국 시간으로 몇 시에 열려, 서머타임 언제 바뀌어, 낮에도 미국 주식 살 수 있어, what are US market hours in Korea time and when do they shift, 미장 개장 시간 겨울 여름 달라, 미장 한국 시간으로 몇 시 시작, 프리장 애프터장 몇 시야, 서머타임 되면 한 시간 당겨져, 본장 언제 열림, can i trade us stocks in the daytime]
  ko: 미국 정규장은 한국 시간 23:30~06:00이고, 서머타임에는 22:30~05:00이에요. 서머타임은 3월 둘째 일요일부터 11월 첫째 일요일까지예요. 프리마켓은 정규장 5시간 30분 전부터, 애프터마켓은 마감 뒤 4시간까지이고, 낮의 주간거래와 함께 되는 시간은 증권사마다 달라요. 이때는 거래가 적어 정규장과 가격이 크게 다를 수 있어요.
  en: The US regular session is 23:30 to 06:00 Seoul time, or 22:30 to 05:00 under daylight saving. That runs from March's second Sunday to November's first. The pre-market starts five and a half hours before and after-hours lasts four, though brokers differ in these and in daytime trading. Those sessions are thin, and can stray far from regular prices.

auction:
  asked_as: [closing auction, opening auction, call auction, 동시 호가, 단일가, 단일가 매매]
  examples: [3시 20분부터 왜 체결이 안 돼, 장 시작 전 예상 체결가 믿어도 돼, 시가 종가는 어떻게 정해져, how is the closing price set, 3시 20분 넘어 낸 주문은 왜 30분에 체결돼, 8시 반부터 9시 사이 주문은 어떻게 처리돼, 3시 반에 가격이 갑자기 튀는 이유, 마감 10분 전엔 왜 거래가 멈춰 있어, 9시 전에 보이는 예상 체결가는 뭐야, 종가는 어떻게 정해져, 장 시작 전에 상한가 찍혀 있다가 사라지던데, 시초가는 누가 정함, "why does the price jump right at 15:30", nothing trades in the last ten minutes why]
  ko: 동시호가는 주문을 모았다가 한 가격에 한꺼번에 체결하는 방식이에요. 한국은 08:30~09:00에 시가를, 15:20~15:30에 종가를 이렇게 정해요. 그동안 보이는 예상 체결가는 주문이 취소되면 바뀌어요.
  en: An auction gathers orders and fills them together at one price. Korea sets its open this way from 08:30 to 09:00, and its close from 15:20 to 15:30. The indicative price shown meanwhile changes as orders are withdrawn.

nextrade:
  asked_as: [nextrade, nxt, 넥스트레이드, 대체 거래소, 넥장]
  examples: [아침 8시나 저녁에 가격이 움직이는 건 뭐야, krx랑 nxt 종가가 두 개인데 어느 가격 기준이야, which close do you use when Korean prices move in the evening, 장 끝난 저녁에 국내 주식이 거래되는 이유, 8시에 벌써 가격이 움직여, 9시 전인데 거래가 되는 이유, 저녁 7시에도 주가가 바뀌던데, krx랑 nxt 중에 뭘로 주문해, 거래소가 두 개라는 게 뭔 말, 출근길에 벌써 거래되고 있던데, sor 주문이 뭐임, 왜 어떤 종목은 밤 8시까지 돼, why is samsung trading at 7pm, what is the second korean exchange]
  ko: 넥스트레이드(NXT)는 2025년 3월에 문을 연 대체거래소로, 일부 종목이 08:00부터 20:00까지 거래돼요. 어디서 사든 같은 주식이고 세금과 결제일도 같아요. 공식 종가는 15:30의 한국거래소 가격이고, HAMA도 그 가격을 써요. 증권사 앱은 NXT 가격을 섞어 보여주기도 해서 수익률이 조금 다를 수 있어요.
  en: Nextrade (NXT) is a second exchange, opened in March 2025, where selected stocks trade from 08:00 to 20:00. The shares, tax and settlement are the same on either. The official close is the Korea Exchange's at 15:30, and HAMA uses that. A broker's app may mix in NXT prices, so its returns can differ a little.

volatility_halt:
  asked_as: [vi, volatility interruption, 변동성 완화 장치, 브이아이]
  examples: [vi 걸리면 어떻게 돼, 갑자기 2분 동안 거래가 멈췄어, why did one stock pause for two minutes, 급등하다 갑자기 호가가 멈춘 이유, 내 종목만 잠깐 거래가 멈췄어, vi 걸렸다는 게 뭔 뜻, 갑자기 호가가 얼고 카운트다운 떠, vi 풀리면 오르나, 10프로 튀더니 체결이 안 돼, 정적 동적 발동이 뭐임, one stock froze for two minutes, why did trading pause after a spike]
  see: [circuit_breaker]
  ko: VI(변동성완화장치)는 한 종목의 가격이 갑자기 크게 움직일 때 약 2분 동안 주문을 모아 한 가격에 체결하는 제도예요. 호재나 악재라는 뜻은 아니고, 끝나면 평소대로 거래돼요.
  en: A volatility interruption (VI) puts one Korean stock into an auction of about two minutes when its price moves sharply. It is neither good nor bad news, and normal trading follows.

circuit_breaker:
  asked_as: [circuit breaker, sidecar, 서킷 브레이커, 서킷, 사이드카]
  examples: [폭락하면 시장 전체가 멈추나, when does the whole market halt in a crash, 사이드카 발동되면 내 주문은, 폭락하면 시장 전체를 멈추기도 해, 사이드카 발동되면 나도 못 팔아, 지수 8프로 빠지면 어떻게 됨, 전 종목 거래가 20분 중단됐대, 서킷 걸렸다는 게 뭔 말, does the exchange stop everything in a crash, what triggers a market wide halt]
  ko: 서킷브레이커는 지수가 급락할 때 시장 전체를 멈춰요. 한국은 8%와 15% 하락에서 20분씩 멈추고 20%면 그날 장을 끝내며, 미국은 7%, 13%, 20%예요. 사이드카는 더 가벼운 조치로, 선물이 급변하면 프로그램 매매만 5분 멈춰요.
  en: A circuit breaker halts the whole market in a crash. Korea stops for 20 minutes at falls of 8% and 15% and for the day at 20%; the US levels are 7%, 13% and 20%. A sidecar is milder, and stops only program trading for five minutes when futures move sharply.

price_limit:
  asked_as: [price band, price limit, limit up, limit down, 상한가, 하한가, 가격 제한폭]
  examples: [하루에 최대 몇 프로까지 오르고 내려, 미국 주식도 상한가 하한가 있어, how far can a stock move in a day, 하루 30% 제한 미국은 없어, 국내 주식은 하루에 얼마까지 떨어져, what is the 30 percent rule in Korea, 하루에 최대 몇 프로까지 빠져, 30퍼에서 더 안 올라가네, 미국은 상한가 없어, 쩜상 쩜하가 뭐야, 하한가면 못 파는 거야, 상 쳤다는 게 뭔 뜻, how far can a stock fall in one day, is there a daily cap on moves]
  broad: true
  see: [volatility_halt, circuit_breaker]
  ko: 국내 주식은 하루에 전날 종가의 위아래 30%까지만 움직여요. 그 끝이 상한가와 하한가이고, 거기서는 상대 주문이 없어 체결이 안 될 수 있어요. 상장 첫날은 공모가의 60~400%이고, 정리매매에는 제한이 없어요. 미국은 하루 제한이 없고, 급변하면 5분쯤 거래를 멈춰요.
  en: A Korean stock can move at most 30% either way from the last close in a day. At the limit there may be nobody to trade with. A new listing ranges from 60% to 400% of its offer price, and final trading before a delisting has no limit. The US has no daily limit, only pauses of about five minutes.

delisting:
  asked_as: [delisting, delisted, 상장 폐지, 상폐, 정리 매매]
  examples: [상폐되면 내 돈 다 날아가 휴지 되나, what happens to my shares if it is delisted, 상장폐지 요건이 뭐야 정리매매 때 안 팔면, 상폐되면 내 돈 다 날아가, 관리종목 지정되면 팔아야 돼, 주식이 휴지조각 되는 경우, 회사 망하면 주주는 뭐 받아, 거래소에서 쫓겨나면 주식은 어디로, what happens to my shares if it gets kicked off the exchange, company went bankrupt do i get anything]
  ko: 관리종목은 상장 요건에 문제가 생겼다는 경고이고, 거래정지 중에는 사고팔 수 없어요. 상장폐지가 정해지면 보통 7거래일의 정리매매가 있어요. 그 뒤에도 주식은 내 것이지만 거래소에서는 팔 수 없어요.
  en: A company that fails the listing rules is flagged and may be halted, when you can neither buy nor sell. A Korean delisting usually ends with seven days of final trading. You still own the shares afterwards, but cannot sell them on the exchange.

trading_halt:
  asked_as: [trading halt, 거래 정지, 관리 종목, 감사 의견 거절, 자본 잠식]
  examples: [거래정지되면 언제 풀려 못 파나, 관리종목 지정되면 어떻게 돼, "my stock is suspended, when can I sell", 며칠째 거래가 막혀 있는데 언제 풀려, 감사의견 거절이면 어떻게 돼, 횡령 터져서 못 파는데, my stock has been suspended for weeks]
  see: [delisting]
  ko: 거래정지 중에는 사고팔 수 없고, 기간은 사유에 달렸어요. 중요 공시나 분할 때문이면 30분에서 몇 주지만, 감사의견 거절이나 횡령으로 상장 심사를 받으면 1년을 넘기도 해요. 관리종목은 적자로 자본이 깎이는 자본잠식 등으로 상장폐지 위험이 있다는 경고예요. 사유와 일정은 거래소 공시(KIND)에 나와요.
  en: You cannot trade a halted stock, and how long depends on why. A big filing or a split takes from 30 minutes to weeks, while a review after a failed audit or embezzlement can pass a year. An administrative flag warns of delisting, as when losses have eaten into capital. The exchange's KIND site gives the reason and dates.

warning_stock:
  asked_as: [investment warning, 투자 경고, 투자 주의, 투자 위험 종목, 단기 과열, 투경]
  examples: [투자경고 뜨면 팔아야 하나, what does an exchange warning flag mean, 종목 옆에 경고 딱지 붙었어, 단기과열 지정되면 떨어져, what is the caution label on a stock]
  ko: 투자주의·경고·위험은 주가가 짧은 기간에 너무 오르거나 거래가 이상할 때 거래소가 붙이는 표시예요. 경고부터는 신용 매수가 막히고, 더 오르면 거래가 정지될 수 있어요. 회사가 부실하다는 뜻은 아니에요.
  en: The Korea Exchange flags a stock with a caution, warning or danger notice when it rises very fast or trades oddly. From a warning on it cannot be bought on margin, and further rises can halt it. It says nothing of the company's health.

spread:
  asked_as: [bid ask spread, bid ask, spread, order book, slippage, liquidity, 호가창, 스프레드, 슬리피지, 유동성]
  examples: [사자마자 마이너스인 이유, why am I down the moment I buy, 사자마자 왜 마이너스야, 살 때 값이랑 팔 때 값이 달라, 거래 적은 종목은 왜 위험, why am i down the moment i buy]
  ko: 사려는 가장 높은 값과 팔려는 가장 낮은 값의 차이가 스프레드예요. 거래가 적은 종목일수록 벌어져서, 사자마자 그만큼 손해로 시작해요. 지정가 주문을 쓰면 생각보다 나쁜 값에 체결되는 일을 막을 수 있어요.
  en: The spread is the gap between the best bid and the best offer. It is wider where little trades, and you lose it the moment you buy. A limit order keeps you from filling at a worse price than you meant.

close_order:
  asked_as: [loc, moc, loc order, loc 주문]
  examples: [종가에 사는 주문 방법, how to buy at the closing price, 종가에 사지게 걸어두는 주문, 무한매수법에서 쓰는 주문 방식, how do i buy at the closing price]
  ko: LOC는 종가가 내가 정한 값보다 유리할 때만 종가에 체결되는 미국 주식 주문이고, MOC는 값과 상관없이 종가에 체결돼요. HAMA는 지정가 주문만 내요.
  en: A limit-on-close order fills at the US closing price only if that is within your limit; market-on-close fills at the close whatever it is. HAMA places only ordinary limit orders.

fractional:
  asked_as: [fractional share, 소수점 거래, 소수점 매매, 소수점]
  examples: [1주 안 되게 쪼개 사도 배당 나와, can I buy less than one share, 0.1주도 살 수 있어, 만원어치만 사도 배당 나와, 한 주가 너무 비싼데 쪼개 사기, can i buy part of a share]
  ko: 소수점 거래는 한 주를 쪼개 금액만큼 사는 증권사 서비스예요. 주문을 모아 처리해서 원하는 값에 바로 체결되지는 않고, 배당은 가진 만큼 받아요. HAMA는 소수점 보유분을 기록하지만 주문은 1주 단위로 내요.
  en: Fractional trading is a broker's service for buying part of a share. Orders are pooled, so you do not choose the price, and dividends come in proportion. HAMA records fractions that you hold, and orders whole shares.

short_selling:
  asked_as: [short selling, short sale, short seller, shorting, 공매도]
  examples: [없는 주식을 빌려서 판다는 게 뭐야, 공매도 세력이 주가 누른다는 게 진짜야, 개인도 공매도 할 수 있어, do short sellers push prices down, 공매도 잔고 늘면 위험해, how does shorting work, 떨어지는 데 돈 거는 건 어떻게 해, 빌려서 판다는 게 뭔 소리, 공매도 때문에 안 오르는 거야, 개미도 숏 칠 수 있어, 공매 세력이 누르는 거 맞아, 공매도 잔고 많으면 나쁜 거임, how do people profit when a stock falls, how can you sell shares you dont own]
  see: [short_squeeze]
  ko: 공매도는 주식을 빌려서 팔고 나중에 되사서 갚는 거래로, 값이 내리면 벌고 오르면 한도 없이 잃어요. 한국은 2023년 11월에 금지했다가 2025년 3월 31일에 재개했고, 빌리지 않고 파는 것은 불법이에요. 단기 매도 압력은 되지만, 잔고가 많다는 것만으로 하락의 원인이나 조작이라고 할 수는 없어요. 종목별 잔고는 한국거래소가 공개해요. 개인도 교육을 받고 대주 거래로 할 수 있어요.
  en: Short selling is selling borrowed shares to buy them back later; it gains from a fall and can lose without limit. Korea banned it from November 2023 and reopened it on 31 March 2025, and selling without borrowing is illegal. It adds selling pressure, but a large short balance alone proves neither a cause nor manipulation. The Korea Exchange publishes balances by stock. Individuals can do it after a required course.

short_squeeze:
  asked_as: [short squeeze, short covering, 숏 스퀴즈, 숏 커버링, 숏 커버, 대차 잔고]
  examples: [공매도가 되사면 왜 급등해, why do shorts covering send a price up, 숏 친 애들이 되사면 왜 폭등해, 게임스탑은 왜 그렇게 올랐어, why do shorts covering send it up]
  ko: 공매도한 쪽이 빌린 주식을 갚으려고 되사는 것이 숏커버링이에요. 주가가 올라 손실이 커진 이들이 한꺼번에 되사면서 더 치솟는 것이 숏스퀴즈예요. 대차잔고는 빌려 간 주식 수이고, 모두 공매도된 것은 아니에요.
  en: Short sellers cover by buying back the shares that they borrowed. A squeeze is many of them doing so at once as the price rises, which drives it higher still.

share_lending:
  asked_as: [share lending, securities lending, 주식 대여, 대여 서비스]
  examples: [내 주식 빌려주면 수수료 받는 거 해도 돼, should I let my broker lend my shares, 내 주식 빌려주면 이자 준다는데, 대여 해지하라는 이유, should i let the broker lend my shares]
  ko: 주식 대여는 내 주식을 증권사를 통해 빌려주고 수수료를 받는 서비스예요. 빌려준 동안에도 팔 수 있고 배당만큼의 돈도 받지만, 의결권을 쓰려면 돌려받아야 해요. 빌려 간 주식은 공매도에 쓰일 수 있어요. 수수료는 대형주일수록 아주 적고 기타소득으로 과세돼요.
  en: Share lending pays you a fee for lending your shares through the broker. You can still sell and are paid the dividend's equal, but must recall them to vote. They may be used for short selling. The fee is tiny for large stocks, and taxed as other income.

forced_sale:
  asked_as: [margin call, forced liquidation, 반대 매매, 마진콜, 담보 비율, 미수금]
  examples: [미수 못 갚으면 강제로 팔리나, can the broker force sell my shares, 내가 안 팔았는데 주식이 팔려 있어, 담보 부족 문자 왔어, 미수 못 갚으면 어떻게 돼, 마진콜이 뭐임, 강제 청산은 언제 당해, 깡통 계좌는 왜 생겨, my broker sold my shares without asking, what is a margin call]
  ko: 반대매매는 빌린 돈을 기한 안에 못 갚거나 담보가 모자랄 때 증권사가 내 주식을 강제로 파는 거예요. 보통 장 시작 때 낮은 값으로 주문이 나가고, 팔고도 모자라면 빚이 남아요.
  en: If you do not repay borrowed money in time, or your collateral runs short, the broker sells your shares without asking. It usually does so at the open at a low price, and you owe whatever is still missing.

ipo:
  asked_as: [ipo, 공모주, 기업 공개, 따상, 균등 배정, 비례 배정]
  examples: [공모주 청약 어떻게 해, 균등 배정 비례 배정 차이, how do I subscribe to a new listing, 공모주 청약 증거금은 얼마 넣어, 공모주 상장 첫날 얼마까지 올라, how are IPO shares allocated, 청약은 어떻게 하는 거야, 균등이랑 비례 뭐가 달라, 상장 첫날 따상 따따블이 뭐임, 공모주 하면 무조건 벌어, 증거금 넣은 건 언제 환불돼, 신규 상장 주식 배정받는 법, how do i get shares before listing day, are new listings easy money]
  see: [lock_up]
  ko: 공모주는 주관 증권사 계좌로 보통 이틀 동안 청약하고, 신청 금액의 50%를 증거금으로 내요. 개인 물량의 절반 이상은 청약자에게 똑같이(균등), 나머지는 낸 돈에 비례해 나누고 남은 돈은 돌려줘요. 한 종목은 한 증권사에서만 청약할 수 있어요. 첫날 가격은 공모가의 60~400%에서 움직여 손해가 날 수도 있어요. HAMA는 청약을 다루지 않아요.
  en: You subscribe to a Korean IPO through an underwriter, usually over two days, with a 50% deposit. At least half of the retail shares are split equally, the rest by money put up, and the balance is refunded. You may apply through only one broker. The first day ranges from 60% to 400% of the offer price, so you can lose. HAMA does not handle subscriptions.

lock_up:
  asked_as: [lock up, 보호 예수, 의무 보유, 락업]
  examples: [보호예수 풀리면 주가 떨어져, what happens when a lock-up expires, 상장 몇 달 뒤에 묶인 물량 풀린다는 게 뭐야, 상장 6개월 뒤에 물량 풀린다는 게 뭐야, 기관 의무보유 끝나면 떨어져, what happens when insiders are free to sell]
  ko: 보호예수는 최대주주나 기관이 상장 뒤 일정 기간 주식을 못 팔게 묶는 거예요. 보통 15일에서 6개월, 길면 몇 년이에요. 풀리는 날에는 매물이 늘 수 있지만, 미리 알려진 일정이라 꼭 내리지는 않아요. 물량과 날짜는 증권신고서에 있어요.
  en: A lock-up bars owners and institutions from selling for a time after a listing. It usually lasts from 15 days to six months, and sometimes years. Its end can bring selling, but the date is known, so a fall is not certain. The prospectus gives the amounts and dates.

rights_issue:
  asked_as: [rights issue, rights offering, dilution, 유상 증자, 유증]
  examples: [유상증자 하면 왜 악재야, 유증 문자 왔는데 청약 안 하면 손해야, 제3자 배정은 뭐가 달라, what should I do when my company issues new shares, 지분 희석이 무슨 말이야, 유상증자 참여해야 하나 신주 배정 받았어, "my stock announced a share offering, is that bad", 유증 뜨면 왜 폭락해, 주주한테 돈 더 내라는데 꼭 해야 돼, 신주 발행하면 내 지분 희석돼, 3자배정은 호재라던데, 유증 참여 안 하면 손해야, 회사가 주식 더 찍는대, company is issuing new shares is that bad, what does dilution do to me]
  see: [ex_rights, bonus_issue]
  ko: 유상증자는 회사가 새 주식을 팔아 돈을 마련하는 것으로, 주식 수가 늘어 한 주의 몫이 줄어요. 주주배정이면 할인된 값에 청약하거나, 받은 신주인수권을 5거래일쯤의 기간에 팔 수 있어요. 둘 다 안 하면 권리가 사라져 그만큼 손해예요. 제3자배정은 특정 투자자에게만 팔아서 내가 할 일은 없어요. 시장은 대개 빚을 갚는 증자를 투자하는 증자보다 나쁘게 봐요.
  en: In a rights issue a company sells new shares, so each old one owns less of it. If they are offered to holders, you can subscribe at a discount or sell your rights in a window of about five days. Do neither and the rights lapse, at your loss. A third-party placement needs nothing from you. Markets usually like raising money for debt less than for investment.

bonus_issue:
  asked_as: [bonus issue, stock dividend, 무상 증자, 무증, 주식 배당]
  examples: [무상증자 하면 공짜로 돈 버는 거야 호재야, are free new shares good for me, 무증 뒤에 계좌가 반토막으로 보여 신주 언제 들어와, 무증은 호재야, 주식을 공짜로 준다는데 왜 주가가 반이 됐어, 1대1로 더 준다는 게 뭐임, 무상으로 받은 주식 언제 들어와, are free shares really free]
  see: [ex_rights, rights_issue]
  ko: 무상증자는 주주에게 새 주식을 공짜로 나눠 주는 거예요. 1주당 1주를 주면 주식 수는 두 배, 주가는 절반으로 조정돼서 내 재산은 그대로예요. 새 주식이 들어오기 전까지 계좌가 손실처럼 보일 수 있어요.
  en: A bonus issue hands shareholders new shares free. At one for one you have twice the shares at half the price, so you are no richer. Until the new shares arrive, the account can seem to show a loss.

ex_rights:
  asked_as: [ex rights, subscription right, 권리락, 신주 인수권]
  examples: [증자 후에 주가가 갑자기 낮게 시작했어, what if I do nothing with my rights, 증자 앞두고 아침에 주가가 확 낮아졌어, 계좌에 r 붙은 이상한 종목 들어옴, what are these rights that showed up in my account]
  ko: 권리락은 증자의 새 주식을 받을 권리가 없어진 날, 그만큼 주가를 낮춰 시작하는 거예요. 유상증자의 신주인수권은 청약하거나 정해진 기간에 팔 수 있고, 아무것도 안 하면 사라져요.
  en: On the ex-rights day a buyer no longer gets the new shares, so the price is marked down to match. In a rights issue you can subscribe or sell the rights for a few days; left alone, they lapse.

split:
  asked_as: [stock split, share split, 액면 분할, 주식 분할, 액분]
  examples: [액면분할 하면 주가 올라 내 주식 수는, 주식 쪼개면 평단 어떻게 돼, does a split make me richer, is a ten for one split good news, 분할 전에 사는 게 나아 후에 사는 게 나아, 주식 쪼개면 오르나, 10대 1로 나눈다는데 내 돈은 그대로야, 갑자기 수량 늘고 가격은 줄었어, 분할 전에 사는 게 이득임, 액분하면 왜 호재라 그래, does splitting shares make them worth more, my share count jumped and the price fell]
  broad: true
  ko: 액면분할은 한 주를 여러 주로 쪼갤 뿐이라 내 재산은 그대로예요. 1주를 5주로 나누면 수량은 5배, 주가와 평단은 5분의 1이 되고 세금도 없어요. 사기 쉬워져 관심이 늘기도 하지만, 오른다는 보장은 없어요. 국내에서는 그 전에 며칠에서 몇 주 거래가 정지돼요.
  en: A split only cuts each share into several, so you are no richer. At five for one you have five times the shares at a fifth of the price and cost, with no tax. A lower price can draw interest, but promises no rise. In Korea trading stops for some days or weeks beforehand.

capital_reduction:
  asked_as: [capital reduction, reverse split, 감자, 무상 감자, 액면 병합, 주식 병합]
  examples: [감자하면 내 주식 줄어드나, why did my share count shrink, 10주를 1주로 합친대, 감자하면 내 주식 줄어, what is a reverse split]
  ko: 감자는 자본금과 주식 수를 줄이는 거예요. 보상 없는 무상감자는 대개 쌓인 적자를 털려는 것이라 나쁜 신호로 봐요. 병합은 여러 주를 한 주로 합칠 뿐이라 가치는 그대로예요.
  en: A capital reduction cancels shares. Done without payment it usually clears accumulated losses, and is read as a bad sign. A reverse split only merges several shares into one, and changes no value.

spin_off:
  asked_as: [spin off, split off, 물적 분할, 인적 분할, 쪼개기 상장, 중복 상장]
  examples: [회사 쪼개면 주주는 어떻게 돼, what do I get when a company splits in two, 회사를 둘로 나누면 내 주식은 어떻게 돼, 쪼개기 상장이 왜 나빠, 자회사 상장하면 모회사 왜 빠져, 물적 인적 차이, lg화학 엔솔 때 왜 난리였어, the company is carving out a division what do i get]
  ko: 인적분할은 기존 주주가 새 회사 주식도 지분만큼 받아요. 물적분할은 새 회사를 모회사가 전부 갖고 주주는 받지 못해요. 그 자회사가 따로 상장하면 모회사 주주의 몫이 줄어서 반발이 커요.
  en: In a spin-off, shareholders get shares of the new company in proportion. In a Korean split-off the parent keeps them all; if the subsidiary then lists, the parent's shareholders own less of it, which is why they object.

convertible:
  asked_as: [convertible bond, cb, bw, overhang, 전환 사채, 신주 인수권부 사채, 오버행]
  examples: [전환사채 발행하면 왜 악재야, why are convertibles bad for shareholders, cb 발행은 악재야, 주식으로 바꿀 수 있는 빚이 뭐야, 리픽싱이 뭐임, why do convertible bonds weigh on a stock]
  ko: 전환사채(CB)는 정해진 값에 주식으로 바꿀 수 있는 채권이에요. 바뀌면 주식 수가 늘어 기존 주주의 몫이 줄어요. 이렇게 언제든 시장에 나올 수 있는 물량을 오버행이라고 해요.
  en: A convertible bond can be swapped for shares at a set price, which dilutes existing holders. Shares that could come to market in this way at any time are called an overhang.

tender_offer:
  asked_as: [tender offer, 공개 매수, 주식 매수 청구권]
  examples: [공개매수에 응해야 하나 안 하면, do I have to accept a tender, 회사가 정해진 값에 내 주식 사겠대, 자진 상폐한다는데 응해야 돼, someone offered to buy all the shares do i have to accept]
  ko: 공개매수는 정해진 값과 기간에 주식을 사겠다고 모든 주주에게 제안하는 거예요. 응할지는 자유이고, 장외 거래라서 응하면 양도세가 붙을 수 있어요. 주식매수청구권은 합병 등에 반대한 주주가 회사에 주식을 사 달라고 할 권리예요.
  en: A tender offer is a public bid for shares at a set price for a set time. You need not accept; in Korea accepting is an off-exchange sale, which can be taxed.

merger:
  asked_as: [merger, takeover, 합병 비율, 인수 합병]
  examples: [합병되면 내 주식은 어떻게 돼, what happens to my shares when the company is acquired, "my company is being bought out, what happens next", 회사가 인수되면 주주는 뭘 해야 해, 내 회사가 다른 데 먹히면 주식은, 두 회사 합치면 비율대로 바꿔줘, my company is being acquired what happens to my shares]
  ko: 합병으로 없어지는 회사의 주식은 정해진 비율대로 남는 회사의 주식으로 자동으로 바뀌어요. 한 주가 안 되는 부분은 현금으로 받아요. 반대하면 주주총회 전에 알리고 회사에 사 달라고 청구할 수 있는데, 이때는 양도세가 붙을 수 있어요. 미국 회사가 현금으로 인수되면 그 값에 판 것으로 과세돼요.
  en: In a merger your shares turn into the surviving company's at a set ratio, with cash for fractions. If you object before the meeting, you can have the company buy them, which may be taxed. A US company bought for cash counts as your sale at that price.

buyback:
  asked_as: [buyback, share buyback, 자사주 매입, 자사주 소각, 자사주]
  examples: [자사주 매입이랑 소각 차이 왜 호재야, why do companies buy back their own shares, is cancelling treasury shares good for holders, 소각하면 왜 올라, 회사가 자기 주식 사면 좋은 거야, 매입만 하고 안 없애면 의미 없어, 배당이랑 소각 중 뭐가 나아, 주식 수 줄인다는 게 호재임, why do companies buy their own stock, does cancelling shares help me]
  ko: 자사주 매입은 회사가 자기 주식을 사는 것이고, 소각은 그 주식을 없애는 거예요. 소각하면 주식 수가 영영 줄어, 5%를 없애면 주당 이익이 약 5.3% 늘어요. 사 두기만 한 주식은 다시 시장에 나올 수 있어서 소각을 더 높이 쳐요. 배당과 달리 주주가 당장 낼 세금이 없지만, 주가가 오른다는 보장은 아니에요.
  en: In a buyback a company buys its own shares, and cancelling them removes them for good. Cancelling 5% lifts earnings per share by about 5.3%. Shares that are merely held can be sold again, so cancellation counts for more. Unlike a dividend it costs holders no tax now, but it promises no rise.

preferred:
  asked_as: [preferred share, preferred stock, common share, common stock, 우선주, 보통주]
  examples: [우선주는 왜 더 싸, 보통주랑 우선주 차이 단점, what is the catch with preferred shares, 종목 이름 뒤에 우 붙은 건 뭐야, 본주 대신 싼 우선주로 갈아타면 놓치는 게 있어, 삼성전자우는 삼성전자랑 뭐가 달라, 우 붙은 거 사도 돼, 현대차2우b는 뭐임, 의결권 없으면 손해야, 배당 받을 거면 본주보다 우가 나아, 같은 회산데 가격이 왜 두 개 우, why are the prefs cheaper than the common, whats the catch with non voting korean shares]
  broad: true
  ko: 국내 우선주는 의결권이 없는 대신 배당을 조금 더 받고, 값은 보통주보다 싼 경우가 많아요. 그래서 배당수익률이 더 높아요. 대신 거래가 적고 주요 지수에 들어가지 않으며, 경영권 분쟁이나 공개매수의 덕을 못 보기도 해요. 가격 차이가 좁혀진다는 보장은 없고, 보통주로 바꿀 수도 없는 것이 대부분이에요.
  en: Korean preferred shares have no vote, get a slightly larger dividend, and usually cost less than the common. So they yield more. But they trade less, are left out of the main indices, and can miss out in a takeover. The gap need never close, and most cannot be converted.

ex_dividend:
  asked_as: [ex dividend, ex dividend date, ex date, record date, 배당락, 배당락일, 배당 기준일]
  examples: [배당 받으려면 언제까지 사야 해, 기준일이랑 배당락일 차이, 하루만 들고 있어도 배당 나와, by when must I own it to get the dividend, record date versus ex date, 배당락일 당일에 사면 배당 받아, 배당락 날 주가는 왜 떨어져, I bought a day late and got no dividend, 배당 받으려면 며칠 전에 사야 돼, 기준일 당일에 사도 받아, 하루만 갖고 있어도 배당 나와, 언제 팔아야 배당 안 놓쳐, 배당 다음 날 주가 왜 빠져, 오늘 사면 이번 배당 받을 수 있음, how long must i own it to get the dividend, if i sell today do i still get paid]
  broad: true
  see: [dividend_capture, dividend_tax]
  ko: 배당을 받으려면 배당락일 전 거래일까지 사야 하고, 그 하루만 들고 있어도 돼요. 국내 주식은 결제에 이틀이 걸려 기준일 2영업일 전이 마지막 날이고, 미국은 기준일 1영업일 전이에요. 배당락일에는 팔아도 받지만, 주가가 보통 배당만큼 낮게 시작해요. 국내 회사도 기준일을 2~4월로 옮긴 곳이 많으니 공시를 확인하세요.
  en: To get a dividend, buy by the trading day before the ex-date; holding that one night is enough. In Korea that is two business days before the record date, and in the US one. You can sell on the ex-date and still be paid, but the price usually opens lower by about the dividend. Many Korean companies have moved their record date to February to April, so check the filing.

dividend_capture:
  asked_as: [dividend capture, 배당 먹튀]
  examples: [배당만 받고 바로 팔면 이득 아냐, 배당락일에 팔아도 배당 나와, can I sell on the ex date and still get paid, why not buy the day before the dividend and sell right after, 전날 사서 다음 날 파는 꼼수 돼, 배당 메뚜기 하면 돈 벌어, 배당만 쏙 빼먹기, is buying just before the dividend free money, can i hop between stocks collecting payouts]
  ko: 배당락 전날까지 사서 배당락일에 팔아도 배당은 받아요. 다만 그날 주가가 보통 배당만큼 낮게 시작하고 배당에는 세금이 붙어서, 공짜 수익이 되지는 않아요.
  en: Buy by the day before the ex-date and sell on it, and you still get the dividend. But the price usually opens lower by about that much and the dividend is taxed, so it is no free gain.

dividend_payment:
  asked_as: [dividend payment date, 배당 지급일]
  examples: [배당금은 언제 어디로 입금돼 신청해야 하나, 기준일 지났는데 배당이 안 들어왔어, when does a dividend actually arrive, 배당금이 왜 아직 안 들어와, why has my dividend not been paid yet, 배당금 왜 아직 안 들어와, 배당 따로 신청해야 돼, 배당은 어느 통장으로 와, 기준일 지나고 얼마 뒤에 입금, 미국 배당은 달러로 들어오나, my dividend hasnt shown up, do i need to claim a dividend]
  ko: 배당은 신청하지 않아도 세금을 뗀 뒤 증권 계좌로 들어와요. 국내 결산 배당은 주주총회 뒤 한 달 안이라 대개 4월이고, 분기 배당은 기준일에서 한두 달 뒤예요. 국내 ETF는 기준일 며칠 뒤에 줘요. 미국 배당은 현지 지급일보다 하루 이틀 늦게 달러로 들어와요.
  en: A dividend reaches your brokerage account by itself, after tax. A Korean year-end dividend comes within a month of the annual meeting, mostly in April, and a quarterly one a month or two after its record date. Korean ETFs pay within days. US dividends arrive in dollars a day or two after their pay date.

preliminary_results:
  asked_as: [preliminary results, 잠정 실적, 확정 실적]
  examples: [잠정 실적이랑 확정 실적은 뭐가 달라, 실적 발표는 분기 끝나고 언제까지 해, how do preliminary and final results differ, 잠정치가 나중에 바뀌기도 해, 실적을 왜 두 번 발표해, 잠정 숫자가 나중에 바뀌기도 해, why does samsung report twice]
  ko: 잠정실적은 결산을 마치기 전에 매출과 영업이익을 먼저 알리는 것이고, 확정실적에는 순이익과 사업부별 숫자가 더해져요. 삼성전자는 분기가 끝나고 일주일쯤 뒤에 잠정을, 그달 말에 자세한 실적을 내요. 둘은 대개 비슷하지만 감사 중에 바뀔 수 있어요. 정식 보고서는 분기 뒤 45일, 연간은 90일 안에 나와요.
  en: Preliminary results give revenue and operating income before the books close; final ones add net income and the divisions. Samsung gives the first about a week after the quarter, and details at that month's end. They are usually close, but an audit can change them. Formal reports are due 45 days after a quarter and 90 after a year.

consensus:
  asked_as: [consensus, earnings surprise, guidance, 컨센서스, 컨센, 어닝 서프라이즈, 어닝 쇼크, 가이던스]
  examples: [실적이 예상치 상회 하회했다는 게 뭐야, what does beating estimates mean, 시장 기대치는 누가 정해, 어닝 쇼크 기준이 뭐야, 예상 상회했다는 게 뭔 뜻, 컨센이 뭐임, 전망치 낮췄다고 왜 빠져, whose expectations are they]
  broad: true
  see: [sell_the_news]
  ko: 컨센서스는 증권사 예상치의 평균이에요. 실적이 이를 크게 웃돌면 어닝 서프라이즈, 밑돌면 어닝 쇼크라고 해요. 가이던스는 회사가 직접 내놓는 전망이고, 잠정실적은 결산을 확정하기 전에 먼저 알리는 숫자예요.
  en: The consensus is the average of analysts' forecasts, and a result well away from it is a surprise. Guidance is the company's own forecast, and preliminary results are figures given before the accounts are final.

sell_the_news:
  asked_as: [sell the news, priced in, 선반영, 재료 소멸, 셀온]
  examples: [실적 좋은데 왜 주가는 떨어지는 거야, 호재 나왔는데 왜 빠져, why do stocks fall on good earnings, 최대 실적인데 주가가 빠지는 이유, 실적 대박인데 왜 파란불, 뉴스 뜨자마자 떨어지는 이유, 이미 반영됐다는 게 뭔 소리, 소문에 사서 뉴스에 팔라는 말, 악재 나왔는데 왜 올라, 호재 기사 보고 사면 늦어, 다 아는 호재면 안 올라, great quarter and it still dropped why, how do i know if news is already in the price]
  ko: 주가는 기대를 미리 반영해요. 그래서 좋은 소식도 기대에 못 미치거나 앞으로의 전망이 약하면 내리고, 미리 산 사람들이 발표에 맞춰 팔기도 해요. 이익이 50% 늘어도 시장이 70%를 기대했다면 실망인 셈이고, 나쁜 소식이 걱정보다 덜하면 오르기도 해요. 얼마나 반영됐는지 잴 방법은 없고, 발표 전의 상승 폭과 예상치로 짐작할 뿐이에요.
  en: Prices reflect what is expected. Good news can bring a fall if more was hoped for or the outlook is weak, and those who bought ahead of it often sell once it is out. Profit up 50% disappoints a market that hoped for 70%, and bad news can lift a stock if it is milder than feared. How much is priced in cannot be measured, only guessed from the run-up and the estimates.

shareholder_meeting:
  asked_as: [shareholder meeting, voting right, 주주 총회, 의결권, 전자 투표]
  examples: [주총 우편물 왔는데 꼭 가야 해, 소액주주도 투표할 수 있어, can I vote my shares, 주총 우편 왔는데 가야 돼, 한 주만 있어도 투표해, do i have to vote my shares]
  broad: true
  ko: 주주총회에 가지 않아도 배당이나 주식에는 아무 불이익이 없어요. 기준일에 보통주를 한 주라도 가졌다면 투표할 수 있고, 많은 회사가 전자투표를 받아요. 국내 정기 주총은 대부분 3월이고, 이사 선임과 배당 등을 정해요.
  en: Skipping a shareholder meeting costs you neither dividends nor shares. One common share on the record date gives you a vote, and many companies take it online. Most Korean annual meetings are in March, and decide on directors and dividends.

index_inclusion:
  asked_as: [index inclusion, msci, 지수 편입, 패시브 자금]
  examples: [지수에 편입되면 주가 올라, 선진국 지수 들어가면 뭐가 좋아, what does joining an index do to a stock, msci 들어가면 올라, s&p500 편입되면 호재야, 지수에서 빠지면 떨어져, does joining an index lift a stock]
  ko: 지수에 편입되면 그 지수를 따르는 펀드가 사야 해서 수요가 생겨요. 다만 예상될 때 미리 오르고 편입일 뒤에는 내리는 일도 흔해요. MSCI는 해외 펀드가 많이 따르는 지수로 2·5·8·11월에 종목을 바꾸고, 코스피 200은 6월과 12월에 바꿔요. MSCI는 한국을 오래 신흥국으로 분류해 왔고, 최근 심사 결과는 확인하지 못했어요.
  en: Joining an index makes the funds that follow it buy. But prices often rise beforehand and slip afterwards. MSCI, which many foreign funds follow, reviews in February, May, August and November, and the KOSPI 200 in June and December. MSCI has long classed Korea as emerging, and I could not confirm its latest review.

block_deal:
  asked_as: [block deal, insider selling, 블록딜, 내부자 매도]
  examples: [임원이나 대주주가 주식 팔면 악재야, is insider selling a bad sign, 임원이 자기 주식 팔면 악재야, 대주주가 할인해서 대량으로 넘겼대, 사장이 팔았다는데 고점 신호임, 오너 일가 지분 매각하면 왜 빠져, insiders are selling is that a red flag, why did a big holder sell at a discount]
  ko: 블록딜은 큰 주주가 많은 물량을 장 밖에서 기관에 할인해 넘기는 거래예요. 다음 날 주가가 할인된 값 쪽으로 내리는 일이 흔하지만, 주식 수나 회사의 이익이 바뀌지는 않아요. 임원과 대주주는 세금처럼 회사와 상관없는 이유로도 팔아요. 누가 얼마나 팔았는지는 공시에 나와요.
  en: In a block deal a large holder sells to institutions off the market, at a discount. The price often falls toward it next day, though the share count and profits are unchanged. Insiders also sell for reasons such as tax. Filings show who sold and how much.

program_trading:
  asked_as: [program trading, 프로그램 매매, 차익 거래]
  examples: [프로그램 매도가 뭐야 누가 파는 거야, who is behind program selling, 프로그램 매도가 쏟아진다는 게 뭐야, 기계가 파는 거야, what are program sells]
  ko: 프로그램 매매는 여러 종목을 묶어 컴퓨터로 한꺼번에 내는 주문이에요. 선물과 현물의 가격 차이를 노리면 차익 거래, 지수 펀드처럼 묶음으로 사고팔면 비차익 거래예요. 주로 외국인과 기관이 쓰고, 그 회사에 대한 판단과는 상관없을 때가 많아요.
  en: Program trading is ordering a basket of stocks at once by computer. Some of it exploits gaps between futures and shares, and the rest is funds moving whole baskets. Foreigners and institutions do most of it, often with no view on any one company.

flow:
  asked_as: [net buying, net flow, investor flow, 수급, 순매수, 순매도]
  examples: [외국인 기관이 사면 따라 사도 돼, 개미가 사면 왜 떨어진다고 해, does foreign buying predict prices, 외국인이 사면 오르는 거야, 개인만 사면 왜 떨어져, 기관 외인 쌍끌이가 뭐임, 외인 따라 사면 돼, 연기금이 판다는 게 나쁜 신호야, 수급 좋다는 게 뭔 말, does foreign buying predict anything, why does everyone watch who is buying]
  broad: true
  ko: 수급은 개인, 외국인, 기관이 각각 산 금액에서 판 금액을 뺀 거예요. 누가 사면 누군가는 판 것이라 모두 합치면 0이에요. 외국인이 산 날 주가가 오르는 경향은 있지만, 그것이 다음 날을 알려 주지는 못해요. 지수 조정이나 환율 때문에 사고파는 경우도 많아요.
  en: Flows are what individuals, foreigners and institutions each bought less what they sold. Every purchase is someone's sale, so they sum to zero. Prices tend to rise on days when foreigners buy, but that does not foretell the next day. Much of it follows index changes or the currency.

holding_company:
  asked_as: [holding company discount, korea discount, value up, 지주사 할인, 코리아 디스카운트, 밸류업, 주주 환원]
  examples: [한국 주식은 왜 저평가라고 해, 지주사는 왜 싸게 거래돼, why are Korean stocks so cheap, 국장은 왜 미장보다 저평가야, 밸류업이 뭐 하는 건데, 지주사는 왜 싸, 한국 기업은 왜 주주를 안 챙겨, 박스피인 이유, why are korean stocks always cheap, what is the value up programme]
  see: [buyback, pbr]
  ko: 코리아 디스카운트는 한국 기업이 비슷한 외국 기업보다 싸게 거래되는 현상으로, 낮은 주주환원과 지배구조, 중복 상장이 이유로 꼽혀요. 밸류업은 배당과 자사주 소각 같은 계획을 스스로 공시하게 해서 이를 줄이려는 정책이에요.
  en: The Korea discount is Korean companies trading cheaper than their peers abroad, blamed on low payouts, governance and doubly listed subsidiaries. Value-up is the policy that asks them to publish plans for dividends and buybacks.

commercial_act:
  asked_as: [commercial act, 상법 개정, 집중 투표제, 충실 의무]
  examples: [상법 개정되면 주주한테 뭐가 좋아, what did Korea's governance reform change, 상법 바뀌면 개미한테 뭐가 좋아, 집중투표제가 뭐임, what did the governance reform change]
  ko: 2025년의 상법 개정으로 이사는 회사뿐 아니라 주주에게도 충실할 의무를 져요. 큰 상장사에는 집중투표제가 의무가 되고 따로 뽑는 감사위원이 늘어, 소액주주가 이사회에 영향을 주기 쉬워져요. 조항마다 시행일이 달라요. 자사주 소각 의무화 같은 그 뒤의 개정은 지금 내용을 확인하지 못했어요.
  en: The 2025 changes to the Commercial Act make directors owe loyalty to shareholders as well as the company. Large listed firms must allow cumulative voting and elect more auditors separately, which gives small holders more say. The provisions start on different dates. I could not confirm the present state of later changes, such as compulsory cancelling of treasury shares.

adr:
  asked_as: [adr, depositary receipt, 예탁 증서]
  examples: [외국 회사가 미국에 상장된 증서는 원래 주식이랑 같아, is the US listing the same as the home share, tsmc는 대만 회산데 어떻게 미국에서 사, 하이닉스 미국 상장한다는 게 뭔 방식, how does a foreign company trade in new york]
  ko: ADR은 외국 회사 주식을 맡겨 두고 미국 시장에서 달러로 거래하게 만든 증서예요. 원래 주식과 교환 비율이 정해져 있고, 보관 수수료가 조금 붙을 수 있어요.
  en: An ADR is a certificate for a foreign company's shares that trades in the US in dollars. It stands for a fixed number of them, and may carry a small custody fee.

us_indices:
  asked_as: [s&p 500, s&p, nasdaq 100, nasdaq, dow jones, 나스닥 100, 나스닥, 다우, 에스앤피]
  examples: [나스닥이랑 s&p500 다우 차이가 뭐야, how do the S&P and Nasdaq differ, 나스닥 종합이랑 나스닥100은 달라, 나스닥이랑 s&p 뭐가 달라, 다우는 뭐야, 슨피랑 나스닥100 중 뭐가 더 출렁여, 미국 3대 지수가 뭐임, whats in the s&p 500, nasdaq versus dow difference]
  broad: true
  ko: S&P 500은 미국 대형주 500개를 시가총액 비중으로 담은 지수예요. 나스닥 100은 나스닥의 금융 외 대형주 100개라 기술주가 많고 더 크게 출렁여요. 다우는 30개 종목을 주가 비중으로 담아요.
  en: The S&P 500 holds 500 large US companies by market value. The Nasdaq 100 holds that exchange's largest non-financial ones, so it is heavy in technology and swings more. The Dow has 30, weighted by share price.

kospi:
  asked_as: [kospi, kosdaq, 코스피, 코스닥]
  examples: [코스피랑 코스닥 차이, 지수는 오르는데 왜 내 종목은 안 올라, how is the KOSPI calculated, 코스피는 신고가인데 내 체감은 왜 달라, why is the index up when most stocks are down, 코스피랑 코스닥 차이가 뭐임, 지수 4000이라는 숫자는 무슨 뜻, 지수는 오르는데 내 종목은 왜 안 올라, 코스닥이 더 위험해, the index is up so why are most stocks down, how is the kospi calculated]
  broad: true
  ko: 코스피는 큰 회사가 많은 유가증권시장의 지수이고, 코스닥은 바이오와 기술 중소형주가 많아 더 크게 출렁여요. 둘 다 시가총액 비중이라 큰 회사가 지수를 좌우해요. 그래서 삼성전자와 SK하이닉스만 올라도, 대부분의 종목이 내린 날 코스피는 오를 수 있어요. 지수에 배당은 들어 있지 않아요.
  en: The KOSPI tracks Korea's main board of larger companies; the KOSDAQ has smaller biotech and technology firms, and swings more. Both are weighted by market value. So Samsung and SK hynix alone can lift the KOSPI on a day when most stocks fall. Neither includes dividends.

vix:
  asked_as: [vix, fear index, 공포 지수, 빅스]
  examples: [공포지수 높으면 무슨 뜻, what does a high VIX tell me, 공포지수 높으면 사야 돼, 공포 탐욕 지수가 뭐임, what is the fear gauge]
  broad: true
  ko: VIX는 옵션 가격에서 뽑아낸 S&P 500의 앞으로 30일 예상 변동성이에요. 대체로 20 아래면 차분하고 30을 넘으면 불안이 큰 장으로 봐요. 방향을 알려 주지는 않아요.
  en: The VIX is the S&P 500's expected volatility over 30 days, read from option prices. Under 20 is usually called calm and over 30 fearful. It does not tell the direction.

bear_market:
  asked_as: [bear market, bull market, correction, dead cat bounce, 약세장, 강세장, 조정장, 데드캣, 베어 마켓]
  examples: [몇 프로 빠져야 조정이고 약세장이야, how far down is a bear market, 몇 프로 빠져야 하락장이야, 조정이랑 폭락 차이, 폭락하면 회복까지 얼마나 걸려, 데드캣 바운스가 뭐임, is this a correction or a crash]
  broad: true
  ko: 보통 고점에서 10% 넘게 내리면 조정, 20% 넘게 내리면 약세장, 저점에서 20% 넘게 오르면 강세장이라고 해요. 하락 중의 짧은 반등은 데드캣 바운스라고 하는데, 모두 지나고 나서야 알 수 있어요.
  en: A fall of 10% from a peak is called a correction, 20% a bear market, and a rise of 20% from a low a bull market. A brief rally on the way down is a dead cat bounce. All are known only afterwards.

limit_order:
  asked_as: [limit order, limit price, 지정가, 지정가 주문]
  examples: [지정가랑 시장가 뭐가 달라, 원하는 가격에 걸어두는 주문, how do limit and market orders differ, 원하는 가격에 걸어두는 건 어떻게 해, 현재가보다 높게 쓰면 그 값에 사져, how do i buy only at my price]
  broad: true
  see: [market_order, tick]
  ko: 지정가 주문은 이 가격보다 비싸게 사지 않고, 싸게 팔지 않겠다는 주문이에요. 가격이 거기까지 오지 않으면 체결되지 않아요. HAMA의 주문은 모두 지정가예요.
  en: A limit order buys at no more, or sells at no less, than the price you set. It does not fill unless the market gets there. Every order in HAMA has a limit.

market_order:
  asked_as: [market order, 시장가, 시장가 주문]
  examples: [시장가로 사면 얼마에 체결돼, is buying at market risky, 시장가로 긁으면 손해야, 본 가격보다 비싸게 사졌어, 무조건 바로 체결되게 하는 주문, why did i pay more than the quote]
  broad: true
  ko: 시장가 주문은 가격을 정하지 않고 바로 체결하는 주문이라 생각보다 불리한 값에 체결될 수 있어요. HAMA는 그 대신 현재가에 조금 여유를 둔 지정가를 써서, 최대 얼마가 드는지 미리 보여 드려요.
  en: A market order fills at once at whatever the price is, which can be worse than you expected. HAMA uses a limit a little beyond the quote instead, so you see the most it can cost beforehand.

tick:
  asked_as: [tick size, tick, 호가 단위, 호가]
  examples: [주문 가격은 왜 100원 단위야, why can I only price in steps, 왜 100원 단위로만 주문돼, 호가창은 어떻게 봐, why cant i enter any price i like]
  broad: true
  ko: 호가는 사거나 팔겠다고 부르는 가격이고, 호가 단위는 그 가격의 최소 간격이에요. 국내 주식은 비쌀수록 간격이 커져서, 예를 들어 20만 원에서 50만 원 사이는 500원이에요.
  en: The tick is the smallest step between the prices at which an order can be placed. In Korea it grows with the price; between ₩200,000 and ₩500,000 it is ₩500.

fill:
  asked_as: [order fill, partial fill, 체결, 미체결]
  examples: [주문 넣었는데 왜 체결이 안 돼, 안 사진 주문은 다음 날까지 남아, why did my order not fill, 매수 걸어놓은 가격에 왔는데 안 사졌어, 주문 넣었는데 왜 안 사져, 내 가격까지 왔는데 안 팔렸어, 일부만 체결됐어, 안 된 주문은 내일까지 남아 있어, 걸어둔 주문이 사라졌어, price touched my limit but nothing happened, why is my order still open]
  broad: true
  ko: 주문은 내 가격에 응하는 상대가 있어야 체결돼요. 더 좋은 가격이 먼저이고 같은 가격이면 먼저 낸 주문이 먼저라, 내 가격을 찍고도 순서가 안 올 수 있어요. 일부만 체결되기도 해요. 남은 주문은 보통 그날 장이 끝나면 취소되고 수수료도 없어요.
  en: An order fills only when someone takes your price. Better prices go first, then earlier orders, so the price can touch yours without reaching your turn. It may fill in part. The rest usually lapses at the day's close, at no cost.

filing:
  asked_as: [filing, disclosure, dart, 공시]
  examples: [공시는 어디서 봐, where do I read company filings, 회사 발표 자료는 어디서 봐, 다트가 뭐야, where do companies publish disclosures]
  broad: true
  ko: 공시는 실적, 증자, 큰 계약처럼 투자 판단에 중요한 사실을 회사가 의무적으로 알리는 거예요. 국내 공시는 금융감독원의 DART에서 볼 수 있어요.
  en: A filing is a company's compulsory notice of something that matters to investors, such as results or a share issue. Korean filings are published on DART.

commission:
  asked_as: [commission, brokerage fee, 매매 수수료, 거래 수수료]
  examples: [주식 살 때 수수료 얼마나 들어, what do brokers charge per trade, 사고팔 때 증권사가 얼마 가져가, 수수료 무료라더니 왜 떼, 미국 주식 수수료 왜 비싸, what does each trade cost]
  broad: true
  see: [transaction_tax]
  ko: 수수료는 사고팔 때마다 증권사에 내는 돈으로, 온라인이면 국내 0.015%, 미국 0.25% 안팎이 흔하고 계좌마다 달라요. 미국 주식에는 환전 비용도 들어요. HAMA의 주문 카드는 수수료와 세금을 원화로 보여줘요.
  en: Commission is paid to the broker on each trade. Online, about 0.015% in Korea and 0.25% in the US is common, and accounts differ. US shares also cost a currency exchange. An order's card in HAMA shows fee and tax in won.

currency_exchange:
  asked_as: [exchange spread, 환전 수수료, 환전 우대, 원화 주문, 통합 증거금]
  examples: [미국 주식 사려면 환전 먼저 해야 해, 환전 수수료 아끼는 법, do I need to convert to dollars before buying US stocks, 달러 없이 원화로 미국 주식 살 수 있어, 미국 주식 사려면 환전 먼저 해야 돼, 환전 수수료 얼마나 떼, 환율 우대 95프로가 뭔 뜻, 원화 주문하면 손해야, 팔면 달러로 들어와 원화로 들어와, 밤에 환전하면 더 비싸, do i need dollars first to buy us stocks, how much do i lose converting]
  ko: 미리 환전하지 않아도 원화 주문을 신청하면 증권사가 결제에 맞춰 바꿔 줘요. 환전 비용은 보통 기준환율의 1% 안팎이고, 90% 우대면 0.1%쯤이 돼요. 밤이나 휴일에는 임시 환율로 바꾸고 다음 영업일에 정산하기도 해요. 판 돈을 달러로 두었다가 다시 사면 이 비용이 또 들지 않아요.
  en: You need not convert first; with won ordering, the broker exchanges for settlement. The spread is usually about 1% of the base rate, or 0.1% with a 90% discount. At night a provisional rate may be used, and corrected next business day. Keeping proceeds in dollars avoids paying it again.

unlisted_shares:
  asked_as: [unlisted share, pre ipo, 비상장 주식, 장외 주식]
  examples: [상장 예정 비상장 주식 싸게 준다는데, is buying pre-IPO shares safe, 곧 상장한다고 미리 사라는 전화 왔어, 상장 안 된 회사 주식 사도 돼, someone is offering me pre ipo shares]
  see: [stock_tips]
  ko: 전화나 채팅방에서 곧 상장한다며 비상장 주식을 파는 것은 흔한 사기 수법이에요. 상장 심사 청구는 거래소 KIND에서, 증권신고서는 DART에서 직접 확인할 수 있어요. 진짜 비상장 주식도 값을 알기 어렵고, 상장이 안 되면 팔기 힘들어요. 상장 주식과 달리 차익에 대개 양도세도 붙어요.
  en: Selling unlisted shares by phone or chat, on the promise of a listing, is a common fraud. You can check for a listing application on KIND and a prospectus on DART. Even real ones are hard to price, and hard to sell if no listing comes. Their gains are usually taxed too.

share_classes:
  asked_as: [share class, class a, class c, 차등 의결권, 클래스 a, 클래스 c]
  examples: [goog랑 googl 뭐가 달라, 알파벳 a랑 c 중에 뭐 사, 구글 주식은 왜 두 종류야, 버크셔 a b 차이, 같은 미국 회사인데 종목이 둘이야, goog vs googl, why does alphabet have two tickers, brk a or brk b]
  see: [preferred]
  ko: 한 회사가 의결권이 다른 주식을 여러 종류 낸 거예요. 알파벳의 GOOGL(A)은 한 주에 한 표, GOOG(C)는 의결권이 없고, 열 표짜리 B는 창업자 등이 가진 비상장 주식이에요. 이익과 배당의 몫은 같아서 값도 거의 같이 움직여요. 버크셔의 B는 A의 1,500분의 1짜리 주식이고 의결권은 1만분의 1이에요.
  en: One company can issue shares with different votes. Alphabet's GOOGL (class A) has one vote, GOOG (class C) has none, and the unlisted class B, held by founders and insiders, has ten. Their claim on profit and dividends is the same, so the prices move almost together. A Berkshire B share is 1/1,500 of an A share, with 1/10,000 of its vote.
