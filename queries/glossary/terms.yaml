# The words of investing. queries/lexicon.py says what each field is for.

per:
  asked_as: [per, p/e, pe ratio, p/e ratio, price to earnings, 주가 수익 비율]
  see: [pbr, eps]
  measures: [per]
  ko: PER(주가수익비율)은 주가를 주당순이익으로 나눈 값이에요. 10배라면 지금 이익의 10년치가 주가인 셈이에요. 업종마다 수준이 달라서 같은 업종끼리 비교하고, 적자 회사는 값이 없어요.
  en: PER (P/E) is the share price divided by earnings per share. At 10, you pay ten years of today's earnings. Compare it within a sector; a company that makes a loss has none.
pbr:
  asked_as: [pbr, p/b, price to book, 주가 순자산 비율]
  see: [per, roe]
  measures: [pbr]
  ko: PBR(주가순자산비율)은 주가를 주당순자산으로 나눈 값이에요. 1배보다 낮으면 장부에 적힌 순자산보다 싸게 거래된다는 뜻이지만, 그 자산으로 돈을 잘 못 벌어서일 수도 있어요.
  en: PBR (P/B) is the share price divided by net assets per share. Below 1, the company trades for less than its books say it owns, which may be because those assets earn little.
roe:
  asked_as: [roe, return on equity, 자기 자본 이익률]
  see: [pbr, debt_ratio]
  measures: [roe]
  ko: ROE(자기자본이익률)는 순이익을 자기자본으로 나눈 값이에요. 10%라면 주주의 돈 100원으로 한 해에 10원을 벌었다는 뜻이에요. 빚이 많아도 높아지니 부채와 함께 보세요.
  en: ROE is net income divided by shareholders' equity. At 10%, each 100 of the owners' money earned 10 in a year. Debt raises it too, so read the two together.
eps:
  asked_as: [eps, earnings per share, 주당 순이익]
  measures: [eps]
  ko: EPS(주당순이익)는 한 해 순이익을 주식 수로 나눈 값이에요. 주가를 이 값으로 나누면 PER이 돼요.
  en: EPS is a year's net income divided by the number of shares. The share price divided by it is the PER.
bps:
  asked_as: [bps, book value, 주당 순자산]
  ko: BPS(주당순자산)는 자산에서 빚을 뺀 순자산을 주식 수로 나눈 값이에요. 주가를 이 값으로 나누면 PBR이 돼요.
  en: Book value per share is assets less debts, divided by the number of shares. The share price divided by it is the PBR.
ttm:
  asked_as: [ttm, trailing twelve months]
  broad: true
  ko: TTM은 가장 최근 네 분기를 합친 12개월이에요. 한국거래소의 PER은 TTM이 아니라 직전 사업연도 이익을 써서, 이익이 빠르게 변하는 회사는 두 값이 많이 달라요.
  en: TTM means the trailing twelve months, the last four quarters added up. The Korea Exchange's PER uses the last fiscal year instead, so the two differ widely when earnings are changing fast.
market_cap:
  asked_as: [market cap, market capitalization, market capitalisation, 시가 총액, 시총]
  broad: true
  measures: [market_cap]
  ko: 시가총액은 주가에 주식 수를 곱한 값으로, 시장이 매긴 회사 전체의 가격이에요. 회사의 크기는 주가가 아니라 이 값으로 비교해요.
  en: Market capitalisation is the share price times the number of shares, the market's price for the whole company. Compare size by this, not by the price of one share.
dividend_yield:
  asked_as: [dividend yield, dividend, 배당 수익률, 배당률, 배당금, 배당]
  see: [ex_dividend, payout_ratio]
  broad: true
  measures: [dividend_yield]
  ko: 배당은 회사가 이익의 일부를 주주에게 나눠 주는 돈이고, 배당수익률은 한 해 배당금을 주가로 나눈 값이에요. 주가가 떨어져도 높아지니 배당이 계속될 수 있는지 함께 보세요.
  en: A dividend is profit paid out to shareholders, and the yield is a year's dividends divided by the share price. A falling price raises it too, so ask whether the payout can last.
ex_dividend:
  asked_as: [ex dividend, ex dividend date, 배당락, 배당락일, 배당 기준일]
  broad: true
  hints: [배당 언제까지 사, 배당 기준일 사, 배당 하루 들고, dividend buy by]
  see: [dividend_capture, dividend_tax]
  ko: 배당락일은 사더라도 이번 배당을 받지 못하는 첫날이에요. 배당을 받으려면 그 전 거래일까지 사야 하고, 그날 주가는 보통 배당금만큼 낮게 시작해요.
  en: The ex-dividend date is the first day on which a buyer no longer gets the coming dividend. Buy by the trading day before; the price usually opens lower by about the dividend.
operating_income:
  asked_as: [operating income, operating profit, net income, 영업 이익, 순이익, 당기 순이익]
  broad: true
  ko: 영업이익은 매출에서 원가와 판매관리비를 뺀, 본업으로 번 돈이에요. 여기에 이자, 일회성 손익, 세금까지 반영한 것이 순이익이에요.
  en: Operating income is revenue less the costs of running the business. Net income is what remains after interest, one-off items and tax as well.
rsi:
  asked_as: [rsi, relative strength index, overbought, oversold, 상대 강도 지수, 과매수, 과매도]
  see: [macd]
  measures: [rsi, rsi_wilder]
  ko: RSI는 최근 오른 폭과 내린 폭을 견주어 0에서 100 사이로 나타낸 값이에요. 보통 70을 넘으면 과매수, 30 아래면 과매도라고 해요. HAMA는 오른 폭과 내린 폭의 단순 평균을 쓰고, 증권사 앱은 대개 예전 값도 조금씩 반영하는 와일더(Wilder) 방식을 써서 값이 달라요.
  en: RSI weighs recent gains against recent losses, on a scale of 0 to 100. Above 70 is usually called overbought and below 30 oversold. HAMA uses simple averages of the gains and losses. Brokers' apps mostly use Wilder's smoothing, which keeps some memory of older days, so their figure differs.
macd:
  asked_as: [macd]
  measures: [macd, macd_signal]
  ko: MACD는 짧은 지수이동평균에서 긴 지수이동평균을 뺀 값이에요. 자신의 평균인 시그널선을 넘어서면 오르는 힘이 붙었다고 봐요. 증권사 앱은 대개 12일과 26일을 쓰니, HAMA의 기간이 다르면 값도 달라요.
  en: MACD is a fast exponential moving average less a slow one. When it rises above its own average, the signal line, momentum is said to be turning up. Brokers' apps mostly use 12 and 26 days, so the figure differs where HAMA's windows do.
moving_average:
  asked_as: [moving average, 이동 평균선, 이동 평균, 이평선]
  measures: [price, ma_20, ma_60, ma_120]
  ko: 이동평균선은 최근 며칠의 종가를 평균해 이은 선이에요. 20일선은 한 달, 60일선은 석 달, 120일선은 반년쯤의 흐름을 보여 줘요.
  en: A moving average is the mean of the last so many closes, drawn day by day. The 20-day line shows about a month's trend, the 60-day a quarter's and the 120-day half a year's.
golden_cross:
  asked_as: [golden cross, dead cross, death cross, 골든 크로스, 데드 크로스]
  ko: 짧은 이동평균선이 긴 선을 뚫고 올라가면 골든크로스, 뚫고 내려가면 데드크로스예요. 추세가 바뀌었다는 신호로 읽지만 주가보다 늦게 나타나요.
  en: A golden cross is a short moving average rising through a long one, and a dead cross is the reverse. Both signal a change of trend, and both come after the price has moved.
bollinger:
  asked_as: [bollinger band, bollinger, 볼린저 밴드, 볼린저]
  ko: 볼린저 밴드는 이동평균선 위아래로 표준편차의 두 배만큼 띠를 그린 거예요. 띠가 넓으면 변동이 크고, 주가가 띠에 닿으면 평소보다 멀리 움직였다는 뜻이에요.
  en: Bollinger bands lie two standard deviations above and below a moving average. Wide bands mean a restless price, and touching one means an unusually large move.
fibonacci:
  asked_as: [fibonacci, fibonacci retracement, 피보나치, 피보나치 되돌림]
  ko: 피보나치 되돌림은 고점과 저점 사이를 23.6%, 38.2%, 50%, 61.8% 같은 비율로 나눈 가격대예요. 많은 사람이 지켜보는 자리일 뿐, 거기서 멈춘다는 보장은 없어요.
  en: Fibonacci retracements divide the range between a high and a low at 23.6%, 38.2%, 50% and 61.8%. Many traders watch them; nothing makes the price stop there.
support:
  asked_as: [support level, resistance level, support, resistance, 지지선, 저항선]
  broad: true
  ko: 지지선은 주가가 내리다 여러 번 멈춘 가격이고, 저항선은 오르다 여러 번 막힌 가격이에요. 한번 뚫리면 역할이 서로 바뀌곤 해요.
  en: Support is a price at which falls have stopped before, and resistance one at which rises have. Once broken, each often turns into the other.
volume:
  asked_as: [trading volume, volume, 거래량]
  broad: true
  measures: [volume, volume_ratio]
  ko: 거래량은 그날 사고팔린 주식 수예요. 주가가 움직일 때 거래량도 평소보다 많으면 그 움직임에 힘이 실렸다고 봐요.
  en: Volume is the number of shares traded in a day. A move on heavier volume than usual is taken more seriously.
candle:
  asked_as: [candle, candlestick, 캔들, 양봉, 음봉, 봉차트]
  broad: true
  ko: 캔들 하나는 그 기간의 시가, 고가, 저가, 종가를 보여 줘요. 종가가 시가보다 높으면 양봉, 낮으면 음봉이에요.
  en: One candle shows a period's open, high, low and close. Its body runs from the open to the close, and its colour says which was higher.
flow:
  asked_as: [net buying, net flow, investor flow, 수급, 순매수, 순매도]
  broad: true
  ko: 수급은 외국인, 기관, 개인 중 누가 사고 누가 파는지를 말해요. 산 양에서 판 양을 뺀 것이 순매수이고, 그 값이 음수면 순매도예요.
  en: Flows tell who is buying and who is selling among foreigners, institutions and individuals. Net buying is what a group bought less what it sold.
limit_order:
  asked_as: [limit order, limit price, 지정가, 지정가 주문]
  broad: true
  see: [market_order, tick]
  ko: 지정가 주문은 이 가격보다 비싸게 사지 않고, 싸게 팔지 않겠다는 주문이에요. 가격이 거기까지 오지 않으면 체결되지 않아요. HAMA의 주문은 모두 지정가예요.
  en: A limit order buys at no more, or sells at no less, than the price you set. It does not fill unless the market gets there. Every order in HAMA has a limit.
market_order:
  asked_as: [market order, 시장가, 시장가 주문]
  broad: true
  ko: 시장가 주문은 가격을 정하지 않고 바로 체결하는 주문이라 생각보다 불리한 값에 체결될 수 있어요. HAMA는 그 대신 현재가에 조금 여유를 둔 지정가를 써서, 최대 얼마가 드는지 미리 보여 드려요.
  en: A market order fills at once at whatever the price is, which can be worse than you expected. HAMA uses a limit a little beyond the quote instead, so you see the most it can cost beforehand.
tick:
  asked_as: [tick size, tick, 호가 단위, 호가]
  broad: true
  ko: 호가는 사거나 팔겠다고 부르는 가격이고, 호가 단위는 그 가격의 최소 간격이에요. 국내 주식은 비쌀수록 간격이 커져서, 예를 들어 20만 원에서 50만 원 사이는 500원이에요.
  en: The tick is the smallest step between the prices at which an order can be placed. In Korea it grows with the price; between ₩200,000 and ₩500,000 it is ₩500.
price_limit:
  asked_as: [price band, price limit, limit up, limit down, 상한가, 하한가, 가격 제한폭]
  broad: true
  hints: [하루 30% 까지, 상하한, daily limit]
  see: [volatility_halt, circuit_breaker]
  ko: 국내 주식은 하루에 전날 종가의 위아래 30%까지만 움직여요. 그 위쪽 끝이 상한가, 아래쪽 끝이 하한가예요. 미국 주식에는 이런 하루 한도가 없어요.
  en: A Korean stock can move at most 30% from the previous close in a day. The two ends are limit up and limit down. US stocks have no such daily limit.
fill:
  asked_as: [order fill, partial fill, 체결, 미체결]
  hints: [주문 안 사, 체결 안 되, order not fill]
  broad: true
  ko: 체결은 주문이 상대를 만나 거래가 이뤄진 거예요. 승인하거나 접수됐다고 체결된 것은 아니고, 장이 끝날 때까지 체결되지 않은 주문은 사라져요.
  en: A fill is an order meeting its other side and becoming a trade. Approved or accepted is not yet filled, and what has not filled by the close expires.
settlement:
  asked_as: [settlement, t+2, t+1, d+2, d+1, 결제일]
  hints: [팔 돈 언제, 팔 출금, 매도 출금, 팔 인출, 매도 대금, 판 돈 언제, 팔 입금, sell withdraw, sold withdraw, sell money when, sell cash when, settle, 언제까지 팔 통장, 언제까진 팔 통장, 팔 통장 들어, 팔 현금화, sell cash by, shares won bank, 미국 주식 원화 출금]
  see: [deposit]
  ko: 예수금은 계좌에 있는 현금이에요. 주식 대금은 국내는 거래일로부터 2영업일, 미국은 1영업일 뒤에 실제로 오가기 때문에 판 돈은 그 뒤에 출금할 수 있어요.
  en: Settlement is when shares and money really change hands, two business days after a trade in Korea and one in the US. The proceeds of a sale can be withdrawn only then.
stop_loss:
  asked_as: [stop loss, stop price, 손절가, 손절매, 손절]
  broad: true
  ko: 손절은 손실이 더 커지기 전에 파는 것이고, 손절가는 그러기로 미리 정한 가격이에요. 주가가 그 값을 건너뛰어 떨어지면 더 낮은 값에 팔릴 수 있어요.
  en: A stop is a price, chosen beforehand, at which you sell to keep a loss from growing. If the price jumps past it, the sale can come lower.
target_price:
  asked_as: [target price, price target, take profit, 목표가, 목표 주가, 익절]
  broad: true
  ko: 목표가는 이익을 실현하기로 미리 정한 가격이고, 거기서 파는 것이 익절이에요. 계획일 뿐 그 가격이 온다는 예측은 아니에요.
  en: A target is the price at which you plan to take your profit. It is a plan, not a forecast that the price will get there.
average_cost:
  asked_as: [average cost, cost basis, 평단가, 평단, 평균 단가]
  broad: true
  ko: 평단가는 지금 가진 주식을 사는 데 든 돈을 수량으로 나눈 값이에요. 떨어진 주식을 더 사서 평단가를 낮추는 물타기는 그 종목에 거는 돈도 함께 늘려요.
  en: Average cost is what you paid for the shares you hold, divided by their number. Buying more after a fall lowers it, and also raises what you have at stake.
realised:
  asked_as: [realised gain, realized gain, unrealised gain, unrealized gain, 실현 손익, 평가 손익]
  broad: true
  ko: 평가손익은 아직 팔지 않은 주식을 지금 가격으로 따져 본 손익이고, 실현손익은 팔아서 확정된 손익이에요.
  en: An unrealised gain is on shares you still hold, at today's price. It becomes realised when you sell.
fx_gain:
  asked_as: [fx gain, currency gain, 환차익, 환차손]
  broad: true
  ko: 환차익은 환율이 올라서 생긴 이익이에요. 미국 주식은 주가가 그대로여도 달러가 비싸지면 원화로는 이익이고, 싸지면 환차손이 나요.
  en: A currency gain comes from the exchange rate, not the stock. A US share whose price stands still gains in won when the dollar rises, and loses when it falls.
capital_gains_tax:
  asked_as: [capital gains tax, 양도 소득세, 양도세]
  broad: true
  see: [loss_harvesting, gains_tax_filing]
  ko: 해외 주식은 한 해 동안 실현한 손익을 합쳐 250만 원을 뺀 나머지에 22%(지방소득세 포함)를 다음 해 5월에 신고해 내요. 국내 상장 주식은 대주주가 아니면 장내 거래에 양도세가 없어요.
  en: A Korean resident nets the year's realised gains on overseas shares, deducts ₩2,500,000 and pays 22% of the rest, local tax included, the next May. Korean listed shares sold on the exchange are exempt unless you are a major shareholder.
transaction_tax:
  asked_as: [transaction tax, sale tax, 증권 거래세, 거래세]
  hints: [거래세 올, 거래세 얼마 퍼, transaction tax rate]
  ko: 증권거래세는 국내 주식을 팔 때 손익과 상관없이 판 금액에 붙는 세금이에요. 세율은 2025년 0.15%, 2026년부터 0.20%예요. 살 때와 ETF에는 붙지 않아요. 정확한 금액은 주문 카드에 나와요.
  en: Korea's transaction tax is charged on the proceeds of selling a share, gain or no gain. It was 0.15% in 2025, and is 0.20% from 2026. Purchases and ETFs pay none. An order's card shows the exact amount.
etf:
  asked_as: [etf, exchange traded fund, 상장 지수 펀드]
  see: [etf_fees, etf_tax]
  broad: true
  ko: ETF는 여러 종목을 한 바구니에 담아 주식처럼 사고파는 펀드예요. 한 주만 사도 분산이 되고, 운용 보수는 가격에 조금씩 반영돼요.
  en: An ETF is a basket of holdings that trades like one share. It spreads your money at a stroke, and its fee comes out of its price little by little.
preferred:
  asked_as: [preferred share, preferred stock, common share, common stock, 우선주, 보통주]
  broad: true
  hints: [우선주 왜 싸, 우선주 갈아타, 우선주 차이, 주총 싼, preferred switch]
  ko: 우선주는 보통 의결권이 없는 대신 배당을 먼저, 조금 더 받는 주식이에요. 이름 끝에 ‘우’가 붙고, 보통주와는 코드도 가격도 다른 종목이에요.
  en: A preferred share usually has no vote and gets its dividend first. In Korea it is a separate listing from the common share, with its own code and price.
split:
  asked_as: [stock split, share split, 액면 분할, 주식 분할, 액분]
  broad: true
  ko: 액면분할은 한 주를 여러 주로 쪼개는 거예요. 주가가 낮아지는 만큼 수량이 늘어서 내 재산은 그대로예요.
  en: A split turns one share into several. The price falls as much as the number grows, so what you own is worth the same.
rights_issue:
  asked_as: [rights issue, rights offering, dilution, 유상 증자, 유증]
  see: [ex_rights, bonus_issue]
  ko: 유상증자는 새 주식을 팔아 돈을 모으는 것이라 참여하지 않는 주주의 몫이 줄어요. 무상증자는 새 주식을 주주에게 그냥 나눠 주는 것이라 회사 가치는 그대로예요.
  en: A rights issue sells new shares to raise money, and dilutes holders who do not take part. A bonus issue hands out new shares free and leaves the company's value unchanged.
buyback:
  asked_as: [buyback, share buyback, 자사주 매입, 자사주 소각, 자사주]
  ko: 자사주 매입은 회사가 자기 주식을 사들이는 거예요. 그 주식을 소각하면 주식 수가 줄어 남은 한 주의 몫이 커져요.
  en: In a buyback a company buys its own shares. If it cancels them, each remaining share owns more of the company.
short_selling:
  asked_as: [short selling, short sale, short seller, shorting, 공매도]
  see: [short_squeeze]
  ko: 공매도는 주식을 빌려서 판 뒤 나중에 되사서 갚는 거래로, 주가가 내려야 이익이에요. HAMA는 가진 주식만 팔 수 있어요.
  en: Short selling is selling borrowed shares to buy them back later, and gains when the price falls. HAMA sells only shares that you hold.
leverage:
  asked_as: [leverage, margin, margin trading, 레버리지, 신용 거래, 미수, 빚투]
  broad: true
  hints: [신용 쓰, 빚내서, 마통, borrow invest]
  see: [forced_sale, leveraged_etf]
  ko: 레버리지는 빌린 돈으로 투자 규모를 키우는 거예요. 이익도 손실도 그만큼 커져요. HAMA는 빌린 돈으로 주문하지 않아요.
  en: Leverage is investing with borrowed money, which multiplies losses as well as gains. HAMA never orders on margin.
filing:
  asked_as: [filing, disclosure, dart, 공시]
  broad: true
  ko: 공시는 실적, 증자, 큰 계약처럼 투자 판단에 중요한 사실을 회사가 의무적으로 알리는 거예요. 국내 공시는 금융감독원의 DART에서 볼 수 있어요.
  en: A filing is a company's compulsory notice of something that matters to investors, such as results or a share issue. Korean filings are published on DART.
kospi:
  asked_as: [kospi, kosdaq, 코스피, 코스닥]
  broad: true
  ko: 코스피는 큰 회사가 많은 국내 대표 시장이자 그 지수이고, 코스닥은 중소·기술 기업이 많은 시장이에요. 두 지수 모두 시가총액이 큰 종목일수록 영향이 커요.
  en: KOSPI is Korea's main market and its index, and KOSDAQ is the market for smaller and technology companies. In both indices, larger companies count for more.
bond:
  asked_as: [bond, treasury, 채권, 국채]
  see: [bonds_and_rates, duration]
  broad: true
  ko: 채권은 정부나 회사에 돈을 빌려주고 이자를 받는 증서예요. 금리가 오르면 가격이 내리고, 만기가 길수록 더 크게 움직여요.
  en: A bond is a loan to a government or company that pays interest. Its price falls when rates rise, and more so the longer it has to run.
base_rate:
  asked_as: [base rate, policy rate, fomc, 기준 금리]
  see: [rates_and_stocks, bonds_and_rates]
  broad: true
  ko: 기준금리는 중앙은행이 정하는 금리로, 한국은 금융통화위원회가, 미국은 FOMC가 정해요. 오르면 돈을 빌리는 비용이 커져 대체로 주가에 부담이 돼요.
  en: The base rate is set by the central bank, in the US by the FOMC. A rise makes borrowing dearer, which tends to weigh on share prices.
cpi:
  asked_as: [cpi, pce, ppi, inflation, 소비자 물가 지수, 인플레이션]
  broad: true
  ko: CPI(소비자물가지수)는 가계가 사는 상품과 서비스의 가격 수준이고, 그것이 계속 오르는 것이 인플레이션이에요. 예상보다 높게 나오면 금리 인하 기대가 줄어요.
  en: The CPI measures the prices that households pay, and inflation is its rise. A reading above forecast makes rate cuts less likely.
volatility:
  asked_as: [volatility, 변동성]
  measures: [volatility]
  ko: 변동성은 수익률이 평소에 얼마나 출렁이는지를 표준편차로 잰 값이에요. 방향은 말해 주지 않고, 클수록 큰 이익도 큰 손실도 잦아요.
  en: Volatility is the standard deviation of returns, a measure of how much they swing. It says nothing of direction.
var:
  asked_as: [var, value at risk, expected shortfall, cvar, 예상 손실]
  ko: VaR은 드물게 오는 나쁜 하루에 적어도 얼마를 잃는지를 과거 수익률로 어림한 값이에요. 그보다 더 나쁜 날들의 평균 손실이 예상 손실(ES)이에요. 둘 다 최악의 경우는 아니에요.
  en: Value at risk estimates, from past returns, the least you would lose on a rare bad day. Expected shortfall is the average loss on the days worse than that. Neither is the worst case.
drawdown:
  asked_as: [drawdown, mdd, 최대 낙폭, 낙폭]
  measures: [max_drawdown]
  ko: 낙폭은 직전 고점에서 얼마나 떨어졌는지이고, 그중 가장 큰 것이 최대 낙폭(MDD)이에요. 50% 떨어지면 100% 올라야 본전이에요.
  en: A drawdown is the fall from the last peak, and the maximum drawdown is the worst of them. A fall of 50% takes a rise of 100% to make up.
beta:
  asked_as: [beta, 베타]
  measures: [beta]
  ko: 베타는 시장이 1% 움직일 때 평균적으로 몇 % 따라 움직였는지예요. 1보다 크면 시장보다 크게 출렁여요.
  en: Beta is how far something has moved, on average, when the market moved 1%. Above 1, it swings more than the market.
sharpe:
  asked_as: [sharpe ratio, sharpe, 샤프 비율, 샤프 지수]
  ko: 샤프 비율은 무위험 금리를 넘는 수익을 변동성으로 나눈 값이에요. 높을수록 같은 출렁임으로 더 많이 벌었다는 뜻이에요.
  en: The Sharpe ratio is the return above the risk-free rate, divided by volatility. Higher means more earned for the same swings.
diversification:
  asked_as: [diversification, hhi, 분산 투자, 집중도]
  broad: true
  ko: 분산 투자는 서로 다르게 움직이는 자산에 나눠 담는 거예요. 종목이 많아도 같은 업종이면 효과가 작아요. 집중도(HHI)는 비중의 제곱을 모두 더한 값으로, 한 종목뿐이면 1이에요.
  en: Diversification is spreading money over things that move differently; many stocks of one industry do little. HHI measures its lack, as the sum of the squared weights, and is 1 for a single stock.
rebalancing:
  asked_as: [rebalancing, rebalance, 리밸런싱]
  broad: true
  ko: 리밸런싱은 가격이 움직여 틀어진 비중을 목표와 한도에 맞게 되돌리는 거예요. “리밸런싱 해줘”라고 하시면 비용까지 계산한 계획을 만들어 드려요.
  en: Rebalancing brings weights that have drifted back to their targets and limits. Say “Rebalance my portfolio” for a plan with its costs.
levels:
  asked_as: [copilot, pilot, advisor, intervention level, 코파일럿, 파일럿, 어드바이저, 개입 수준]
  broad: true
  ko: 개입 수준은 HAMA가 어디까지 알아서 할지를 정해요. 파일럿은 위험이 낮고 한도 안인 주문을 스스로 승인하고, 코파일럿은 준비한 뒤 늘 물어보고, 어드바이저는 부탁받은 것만 준비해 주문마다 물어봐요.
  en: The intervention level sets how much HAMA does by itself. Pilot approves low-risk orders within your caps, Copilot prepares and always asks, and Advisor prepares only what you ask for and has you tick each order.
paper_trading:
  asked_as: [paper trading, paper account, 모의 투자, 모의 계좌]
  broad: true
  ko: 모의 투자는 가상의 돈으로 하는 연습이에요. 수수료와 세금은 실제처럼 계산하지만 증권사로 주문이 나가지 않아요.
  en: Paper trading is practice with pretend money. Fees and tax are worked out as for real trades, but no order goes to a broker.
