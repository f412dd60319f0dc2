# Measures and the words of investing. queries/lexicon.py says what each field is for.

per:
  asked_as: [per, p/e, pe ratio, p/e ratio, price to earnings, 주가 수익 비율]
  examples: [per 낮으면 싼 거야 몇 배가 적당해, 저평가 고평가는 뭘 보고 말해, is a low P/E always cheap, per 마이너스거나 100배면 무슨 뜻, 퍼가 낮으면 무조건 싼 거네, 몇 배면 비싼 거야, 주가가 이익의 30배라는 게 뭔 뜻, 저퍼 주식 사면 돈 벌어, 적자 회사는 per이 왜 안 나와, per 높은데 왜 계속 올라, what counts as a high multiple, what does 20 times earnings mean]
  see: [pbr, eps]
  measures: [per]
  ko: PER은 주가를 주당 순이익으로 나눈 값으로, 10배면 한 해 이익의 열 배에 거래된다는 뜻이에요. 낮을수록 이익에 비해 싸지만, 이익이 줄 것 같은 회사도 낮게 나와요. 적당한 값은 업종과 성장 속도마다 달라서 같은 업종이나 그 회사의 과거와 견줘요. 적자면 계산하지 않아요. 메모리처럼 경기를 타는 회사는 이익이 정점일 때 가장 낮게 나오기도 해요.
  en: The P/E (PER) is the price divided by earnings per share, so 10 means ten times a year's profit. Lower is cheaper against earnings, but a company whose profit is expected to fall looks low too. What is fair depends on the industry and growth, so compare with peers or its own past. A company with a loss has none. A cyclical company, such as a memory maker, often looks cheapest at peak profit.

pbr:
  asked_as: [pbr, p/b, price to book, 주가 순자산 비율]
  examples: [pbr 1보다 낮으면 무슨 뜻, what does trading below book mean, 장부가보다 싸면 사도 돼, 저pbr이면 무조건 오르나, 가진 재산보다 시총이 작은 이유, 은행주는 왜 0.5배야, 피비알이 뭐임, is under book value a bargain]
  see: [per, roe]
  measures: [pbr]
  ko: PBR(주가순자산비율)은 주가를 주당순자산으로 나눈 값이에요. 1배보다 낮으면 장부에 적힌 순자산보다 싸게 거래된다는 뜻이지만, 그 자산으로 돈을 잘 못 벌어서일 수도 있어요. 그래서 낮다고 곧 오르는 것은 아니고, ROE와 함께 같은 업종끼리 견줘요.
  en: PBR (P/B) is the share price divided by net assets per share. Below 1, the company trades for less than its books say it owns, which may be because those assets earn little. So a low one need not rise. Read it with ROE, against the same industry.

roe:
  asked_as: [roe, return on equity, 자기 자본 이익률]
  examples: [roe 높으면 좋은 거야, what is a good return on equity, roe 몇 프로면 좋은 회사야, 자본으로 얼마나 잘 버는지 보는 지표, roe 높으면 무조건 좋아]
  see: [pbr, debt_ratio]
  measures: [roe]
  ko: ROE(자기자본이익률)는 순이익을 자기자본으로 나눈 값이에요. 10%라면 주주의 돈 100원으로 한 해에 10원을 벌었다는 뜻이에요. 빚이 많아도 높아지니 부채와 함께 보세요. 빚이 많거나 자사주 매입으로 자본이 줄어도 높아지니, 여러 해 꾸준한지와 부채를 함께 봐요.
  en: ROE is net income divided by shareholders' equity. At 10%, each 100 of the owners' money earned 10 in a year. Debt raises it too, so read the two together. Debt and buybacks also raise it by shrinking equity, so look at several years and at the debt.

eps:
  asked_as: [eps, earnings per share, 주당 순이익]
  examples: [한 주당 버는 돈, profit for each share, 한 주가 얼마 버는지, eps 늘면 주가도 올라, what is profit per share]
  measures: [eps]
  ko: EPS(주당순이익)는 한 해 순이익을 주식 수로 나눈 값이에요. 주가를 이 값으로 나누면 PER이 돼요. 주식 수가 회사마다 달라 크기끼리 견주는 것은 뜻이 없고, 늘고 있는지를 봐요. 일회성 이익이나 자사주 소각으로도 늘어요.
  en: EPS is a year's net income divided by the number of shares. The share price divided by it is the PER. Share counts differ, so its trend matters and its size beside another company's does not. One-off gains and buybacks raise it too.

bps:
  asked_as: [bps, book value, 주당 순자산]
  examples: [한 주당 자산 가치, net assets for each share, 한 주당 장부 가치, bps가 주가보다 높으면, book value for each share]
  ko: BPS(주당순자산)는 자산에서 빚을 뺀 순자산을 주식 수로 나눈 값이에요. 주가를 이 값으로 나누면 PBR이 돼요.
  en: Book value per share is assets less debts, divided by the number of shares. The share price divided by it is the PBR.

ttm:
  asked_as: [ttm, trailing twelve months]
  examples: [최근 4분기 합산, the last four quarters, 최근 4분기 합산이 뭔 말, 사이트마다 per이 왜 달라, why does each site show a different p/e]
  broad: true
  ko: TTM은 가장 최근 네 분기를 합친 12개월이에요. 한국거래소의 PER은 TTM이 아니라 직전 사업연도 이익을 써서, 이익이 빠르게 변하는 회사는 두 값이 많이 달라요.
  en: TTM means the trailing twelve months, the last four quarters added up. The Korea Exchange's PER uses the last fiscal year instead, so the two differ widely when earnings are changing fast.

market_cap:
  asked_as: [market cap, market capitalization, market capitalisation, 시가 총액, 시총]
  examples: [회사 크기는 어떻게 재, how is a company's size measured, 회사 크기는 뭘로 비교해, 몸값 1000조라는 게 무슨 뜻]
  broad: true
  measures: [market_cap]
  ko: 시가총액은 주가에 주식 수를 곱한 값으로, 시장이 매긴 회사 전체의 가격이에요. 회사의 크기는 주가가 아니라 이 값으로 비교해요.
  en: Market capitalisation is the share price times the number of shares, the market's price for the whole company. Compare size by this, not by the price of one share.

dividend_yield:
  asked_as: [dividend yield, dividend, 배당 수익률, 배당률, 배당금, 배당]
  examples: [배당률은 어떻게 계산해, how is yield worked out, 시가배당률이 뭐임, 배당 5프로면 매번 5프로 주는 거야, what does a 4 percent yield mean]
  broad: true
  see: [ex_dividend, payout_ratio]
  measures: [dividend_yield]
  ko: 배당은 회사가 이익의 일부를 주주에게 나눠 주는 돈이고, 배당수익률은 한 해 배당금을 주가로 나눈 값이에요. 주가가 떨어져도 높아지니 배당이 계속될 수 있는지 함께 보세요.
  en: A dividend is profit paid out to shareholders, and the yield is a year's dividends divided by the share price. A falling price raises it too, so ask whether the payout can last.

operating_income:
  asked_as: [operating income, operating profit, net income, 영업 이익, 순이익, 당기 순이익]
  examples: [매출 영업이익 순이익 차이, revenue versus operating and net profit, 매출이랑 영업이익 순이익 차이, 많이 팔았는데 왜 적자야, 영업이익보다 순이익이 클 수 있어, 영익이 뭐임, revenue versus profit whats the difference]
  broad: true
  ko: 영업이익은 매출에서 원가와 판매관리비를 뺀, 본업으로 번 돈이에요. 여기에 이자, 일회성 손익, 세금까지 반영한 것이 순이익이에요.
  en: Operating income is revenue less the costs of running the business. Net income is what remains after interest, one-off items and tax as well.

operating_margin:
  asked_as: [operating margin, profit margin, 영업 이익률, 이익률]
  examples: [마진이 높다는 뜻, what is a good margin, 마진 몇 프로면 좋은 거야, 팔아서 얼마 남기는지 보는 지표, what is a healthy margin]
  measures: [operating_margin]
  ko: 영업이익률은 영업이익을 매출로 나눈 값이에요. 10%라면 100원어치를 팔아 본업에서 10원을 남긴다는 뜻이고, 같은 업종끼리 견줘야 해요.
  en: Operating margin is operating income divided by revenue. At 10%, the business keeps 10 of every 100 that it sells. Compare it within an industry.

debt_ratio:
  asked_as: [debt ratio, debt to equity, 부채 비율]
  examples: [부채비율 몇 프로면 위험해, how much debt is too much, 회사 빚 몇 프로면 위험해, 부채 200프로면 망해, how much company debt is too much]
  measures: [debt_ratio]
  ko: 부채비율은 부채를 자기자본으로 나눈 값이에요. 100%면 빚과 자기 돈이 같다는 뜻이고, 은행과 보험은 사업 특성상 훨씬 높아요. 흔히 200%를 넘으면 높다고 하지만, 이익으로 이자를 감당하는지와 가진 현금을 함께 봐요.
  en: The debt ratio is liabilities divided by equity. At 100% they are equal. Banks and insurers are far higher by the nature of their business. Over 200% is often called high, but whether profit covers the interest, and the cash on hand, matter too.

payout_ratio:
  asked_as: [payout ratio, 배당 성향]
  examples: [이익 중에 배당으로 주는 비율, share of profit paid out, 번 것보다 배당을 더 줘도 돼, 이익 중 얼마를 나눠주는지, how much of profit is paid out]
  ko: 배당성향은 순이익 중 배당으로 나간 비율이에요. 100원을 벌어 30원을 주면 30%예요. 100%를 넘으면 번 것보다 많이 주는 것이라 오래가기 어려워요.
  en: The payout ratio is the share of net income paid as dividends. Over 100%, a company pays more than it earns, which seldom lasts.

forward_per:
  asked_as: [forward p/e, forward pe, forward per, peg, peg ratio, 선행 per, 포워드 per]
  examples: [예상 이익 기준 per, P/E on next year's earnings, forward versus trailing, 내년 이익 기준으로 싸다는 게 뭔 말, 추정 per이랑 그냥 per 차이, trailing versus forward multiple]
  ko: 선행 PER은 주가를 앞으로 12개월의 예상 이익으로 나눈 값이라, 이익이 늘 회사는 보통 PER보다 낮게 나와요. PEG는 PER을 이익 성장률(%)로 나눈 값이에요. 둘 다 예상이 틀리면 함께 틀려요.
  en: A forward P/E divides the price by the next twelve months' forecast earnings, so it is lower for a growing company. PEG is the P/E divided by the growth rate in percent. Both are only as good as the forecast.

ebitda:
  asked_as: [ebitda, ev/ebitda, psr, price to sales, 에비타]
  examples: [적자 회사 가치는 어떻게 평가해, how to value a company with no profit, 감가상각 전 이익은 왜 봐, ev 배수가 뭐임, why add back depreciation]
  ko: EBITDA는 영업이익에 감가상각비를 더한 값이고, EV/EBITDA는 시가총액에 순부채를 더해 그것으로 나눈 배수예요. PSR은 시가총액을 매출로 나눈 값으로, 이익이 없는 회사를 견줄 때 써요.
  en: EBITDA is operating income before depreciation, and EV/EBITDA sets market value plus net debt against it. Price to sales divides market value by revenue, for companies with no profit to compare.

cash_flow:
  asked_as: [free cash flow, cash flow, fcf, capex, 잉여 현금 흐름, 현금 흐름, 설비 투자]
  examples: [이익이랑 현금흐름은 왜 달라, why cash differs from profit, 흑자인데 왜 현금이 없어, capex 늘리면 왜 싫어해, why does cash differ from profit]
  ko: 잉여현금흐름은 영업으로 들어온 현금에서 설비투자를 뺀 돈이에요. 배당과 자사주 매입, 빚 상환에 실제로 쓸 수 있는 돈이라, 이익은 나는데 이것이 계속 마이너스면 살펴봐야 해요.
  en: Free cash flow is the cash from operations less spending on plant. It is what can really pay dividends, buybacks and debt, so profits with lasting negative cash flow deserve a look.

statements:
  asked_as: [financial statements, balance sheet, 재무 제표, 연결 기준, 별도 기준]
  examples: [재무제표는 뭐부터 봐야 해, 연결이랑 별도 차이, how do I read a company's accounts, 재무제표 뭐부터 봐, 연결이랑 별도 뭐가 달라, how do i read company accounts]
  broad: true
  ko: 손익계산서는 얼마를 벌었는지, 재무상태표는 가진 것과 빚, 현금흐름표는 실제로 오간 돈을 보여줘요. 매출과 영업이익이 몇 년째 느는지, 영업현금흐름이 따라오는지, 빚이 감당할 만한지를 먼저 보는 사람이 많아요. 연결은 자회사를 합친 숫자이고 별도는 그 회사만의 숫자예요.
  en: The income statement shows what was earned, the balance sheet what is owned and owed, and the cash flow statement the money that moved. Many look first at whether sales and operating income grow, cash follows, and debt is bearable. Consolidated figures include subsidiaries, and separate ones do not.

growth_rates:
  asked_as: [yoy, qoq, base effect, 기저 효과, 턴어라운드]
  examples: [전년 동기 대비랑 전분기 대비 차이, year on year or quarter on quarter, 전년 동기 대비가 뭔 말, 흑전 적전이 뭐임, what does year on year mean]
  broad: true
  ko: YoY는 지난해 같은 기간과, QoQ는 바로 앞 분기와 견준 변화예요. 계절을 타는 사업은 YoY로 봐요. 비교 대상이 유난히 나빠서 증가율이 커 보이는 것이 기저효과이고, 부진하던 실적이 돌아서는 것이 턴어라운드예요.
  en: YoY compares with the same period last year, and QoQ with the quarter before. Seasonal businesses are read year on year. A base effect is growth that looks large only because the earlier figure was poor.

basis_point:
  asked_as: [basis point, 베이시스 포인트, 퍼센트 포인트, 빅컷]
  examples: [25bp가 몇 프로야, how much is 25 basis points, 퍼센트랑 퍼센트포인트 차이, how much is 50 bips]
  broad: true
  ko: 1bp는 0.01%p라서 25bp는 0.25%p예요. 금리가 3%에서 4%가 되면 1%p, 곧 100bp 오른 거예요. 한 번에 0.5%p를 내리는 것을 빅컷이라고 해요.
  en: A basis point is 0.01 of a percentage point, so 25 are a quarter point. A rate going from 3% to 4% has risen one point, or 100 basis points. Korean news calls a half-point cut a big cut.

moat:
  asked_as: [economic moat, moat, 경제적 해자]
  examples: [해자가 있는 기업이란, what protects a company from competition, 경쟁사가 못 따라오는 회사는 어떻게 알아, 진입장벽이 왜 중요해, what makes an advantage durable]
  ko: 해자는 경쟁자가 쉽게 따라올 수 없는 강점이에요. 브랜드, 특허, 낮은 원가, 바꾸기 번거로운 제품, 사용자가 많을수록 좋아지는 서비스가 그 예예요. 높은 이익률이 오래가는지로 가늠하지만, 좋은 회사도 비싸게 사면 수익이 나쁠 수 있어요.
  en: A moat is a strength that rivals cannot easily copy. Brands, patents, low costs, switching costs and network effects are examples. Lasting high margins suggest one, but a good company bought too dear can still return little.

technical_analysis:
  asked_as: [technical analysis, 기술적 분석]
  examples: [차트 분석 진짜 맞아 믿을 만해, do chart indicators really work, 차트 보고 사면 진짜 더 벌어, 보조지표 믿을 만해, 차트 분석은 사주팔자 아냐, 차트 공부 꼭 해야 돼, 패턴 매매 효과 있어, do chart patterns actually predict anything, is charting just astrology]
  broad: true
  ko: 기술적 분석은 과거의 가격과 거래량으로 흐름을 읽는 방법이에요. 추세가 한동안 이어지는 경향은 연구로도 관찰됐지만, 개별 신호가 비용을 빼고도 꾸준히 맞는다는 근거는 약해요. 지표는 지금까지의 움직임을 요약할 뿐 앞날을 알려 주지는 않아요.
  en: Technical analysis reads past prices and volume. Studies do find that trends persist for a while, but evidence that single signals pay after costs is weak. An indicator sums up what has happened, and does not foretell.

price_gap:
  asked_as: [gap up, gap down, 갭 상승, 갭 하락]
  examples: [갭 상승 갭 메운다는 게 뭐야, what is gapping up, 시작부터 훌쩍 뛰어서 열렸어, 갭은 꼭 메운다는 말 맞아, do gaps always get filled]
  broad: true
  ko: 갭은 시가가 전날 가격에서 뚝 떨어져 시작해 차트에 생긴 빈 곳이에요. 장이 닫힌 사이의 소식이 한꺼번에 반영돼서 생겨요. 가격이 그 자리로 돌아오면 갭을 메운다고 하는데, 꼭 메워지지는 않아요.
  en: A gap is an open well away from the last day's prices. It comes from news while the market was shut. A return to the old price fills the gap, which need not happen.

rsi:
  asked_as: [rsi, relative strength index, overbought, oversold, 상대 강도 지수, 과매수, 과매도]
  examples: [rsi 70 넘으면 팔아야 해, what does an RSI over 70 mean, 과매도면 반등해, rsi 30 밑이면 사도 돼, 과열 지표 믿을 만해, does oversold mean it will bounce]
  see: [macd]
  measures: [rsi, rsi_wilder]
  ko: RSI는 최근 오른 폭과 내린 폭을 견주어 0에서 100 사이로 나타낸 값이에요. 보통 70을 넘으면 과매수, 30 아래면 과매도라고 해요. HAMA는 오른 폭과 내린 폭의 단순 평균을 쓰고, 증권사 앱은 대개 예전 값도 조금씩 반영하는 와일더(Wilder) 방식을 써서 값이 달라요. 강한 추세에서는 몇 주씩 그 구간에 머물러서, 곧 방향이 바뀐다는 뜻은 아니에요.
  en: RSI weighs recent gains against recent losses, on a scale of 0 to 100. Above 70 is usually called overbought and below 30 oversold. HAMA uses simple averages of the gains and losses. Brokers' apps mostly use Wilder's smoothing, which keeps some memory of older days, so their figure differs. In a strong trend it can stay there for weeks, so it does not mean a turn is due.

macd:
  asked_as: [macd]
  examples: [macd 시그널 보는 법, how to read the MACD signal, 시그널선 돌파가 뭔 뜻, macd 보고 사면 맞아, how do i read the signal line]
  measures: [macd, macd_signal]
  ko: MACD는 짧은 지수이동평균에서 긴 지수이동평균을 뺀 값이에요. 자신의 평균인 시그널선을 넘어서면 오르는 힘이 붙었다고 봐요. 증권사 앱은 대개 12일과 26일을 쓰니, HAMA의 기간이 다르면 값도 달라요. 과거 가격으로 만든 값이라 늦게 나타나고, 횡보장에서는 자주 틀려요.
  en: MACD is a fast exponential moving average less a slow one. When it rises above its own average, the signal line, momentum is said to be turning up. Brokers' apps mostly use 12 and 26 days, so the figure differs where HAMA's windows do. It is made of past prices, so it lags, and is often wrong in a sideways market.

moving_average:
  asked_as: [moving average, 이동 평균선, 이동 평균, 이평선]
  examples: [20일선 60일선이 뭐야, what is the 200 day line, 차트에 색깔 선들은 뭐야, 20일선 깨졌다는 게 뭔 말, 정배열이 뭐임]
  measures: [price, ma_20, ma_60, ma_120]
  ko: 이동평균선은 최근 며칠의 종가를 평균해 이은 선이에요. 20일선은 한 달, 60일선은 석 달, 120일선은 반년쯤의 흐름을 보여 줘요. 주가가 선 위에 있으면 오름세로 읽고, 짧은 선부터 차례로 위에 놓이면 정배열이라고 해요. 지난 흐름의 요약이라, 선을 깼다고 더 내린다는 뜻은 아니에요.
  en: A moving average is the mean of the last so many closes, drawn day by day. The 20-day line shows about a month's trend, the 60-day a quarter's and the 120-day half a year's. A price above the line is read as an uptrend. It sums up the past, so a break below does not mean more falls will follow.

golden_cross:
  asked_as: [golden cross, dead cross, death cross, 골든 크로스, 데드 크로스]
  examples: [이평선 교차하면 사는 신호야, is a cross of averages a buy signal, 골크 뜨면 진짜 올라, 골든크로스 보고 샀다 물리는 이유, 데드크로스 나면 팔아야 돼, 5일선이 20일선 뚫으면 사는 거야, 단기선이 장기선 위로 올라갔어, does buying a moving average crossover pay, is a death cross reliable]
  ko: 짧은 이동평균선이 긴 선을 뚫고 올라가면 골든크로스, 뚫고 내려가면 데드크로스예요. 추세가 바뀌었다는 신호로 읽지만 주가보다 늦게 나타나요. 긴 하락을 피하게 해 준 때도 있지만, 횡보장에서는 거짓 신호가 잦아 사자마자 되밀리곤 해요. 비용을 빼고도 그냥 들고 있는 것보다 꾸준히 더 벌었다는 근거는 약해요.
  en: A golden cross is a short moving average rising through a long one, and a dead cross is the reverse. Both signal a change of trend, and both come after the price has moved. It has sidestepped some long falls, but gives many false signals in a sideways market. The evidence that it steadily beats holding, after costs, is weak.

bollinger:
  asked_as: [bollinger band, bollinger, 볼린저 밴드, 볼린저]
  examples: [밴드 상단 하단 뚫으면, price outside the upper band, 밴드 상단 닿으면 팔아야 돼, 차트에 띠가 좁아지면, what does touching the lower band mean]
  ko: 볼린저 밴드는 이동평균선 위아래로 표준편차의 두 배만큼 띠를 그린 거예요. 띠가 넓으면 변동이 크고, 주가가 띠에 닿으면 평소보다 멀리 움직였다는 뜻이에요. 추세가 강하면 띠를 타고 계속 가기도 해서, 닿았다는 것만으로 방향을 알 수는 없어요.
  en: Bollinger bands lie two standard deviations above and below a moving average. Wide bands mean a restless price, and touching one means an unusually large move. A strong trend can ride the band, so a touch alone gives no direction.

fibonacci:
  asked_as: [fibonacci, fibonacci retracement, 피보나치, 피보나치 되돌림]
  examples: [되돌림 비율, retracement levels, 0.618 자리가 뭐야, 되돌림 비율 진짜 맞아, do retracement levels work]
  ko: 피보나치 되돌림은 고점과 저점 사이를 23.6%, 38.2%, 50%, 61.8% 같은 비율로 나눈 가격대예요. 많은 사람이 지켜보는 자리일 뿐, 거기서 멈춘다는 보장은 없어요. 이 비율이 다른 비율보다 잘 맞는다는 근거는 약해요.
  en: Fibonacci retracements divide the range between a high and a low at 23.6%, 38.2%, 50% and 61.8%. Many traders watch them; nothing makes the price stop there. There is little evidence that these ratios work better than any others.

support:
  asked_as: [support level, resistance level, support, resistance, 지지선, 저항선]
  examples: [지지 저항 매물대 뚫는다는 뜻, what is a breakout, 왜 꼭 그 가격에서 막혀, 매물대가 뭐임, 바닥 깨졌다는 게 뭔 말, why does it keep bouncing at the same price]
  broad: true
  ko: 지지선은 주가가 내리다 여러 번 멈춘 가격이고, 저항선은 오르다 여러 번 막힌 가격이에요. 한번 뚫리면 역할이 서로 바뀌곤 해요. 그 값에 산 사람들의 본전 매도와 걸어 둔 주문이 몰려서 생긴다고 봐요. 자주 뚫리고, 긋는 사람마다 달라요.
  en: Support is a price at which falls have stopped before, and resistance one at which rises have. Once broken, each often turns into the other. They are put down to resting orders and to holders selling at break-even. They often break, and no two people draw them alike.

volume:
  asked_as: [trading volume, volume, 거래량]
  examples: [거래량 터지면 무슨 의미, what does heavy volume mean, 거래 터지면 좋은 신호야, 거래 없이 오르면 가짜야, does heavy trading mean anything]
  broad: true
  measures: [volume, volume_ratio]
  ko: 거래량은 그날 사고팔린 주식 수예요. 주가가 움직일 때 거래량도 평소보다 많으면 그 움직임에 힘이 실렸다고 봐요. 다만 산 만큼 판 사람도 있어서, 거래량만으로 방향을 알 수는 없어요.
  en: Volume is the number of shares traded in a day. A move on heavier volume than usual is taken more seriously. Every share bought was also sold, so volume alone gives no direction.

candle:
  asked_as: [candle, candlestick, 캔들, 양봉, 음봉, 봉차트]
  examples: [빨간 봉 파란 봉 꼬리 보는 법, how to read red and blue bars, 빨간 막대 파란 막대 뜻, 윗꼬리 길면 뭐야, how do i read the red and blue bars]
  broad: true
  ko: 캔들 하나는 그 기간의 시가, 고가, 저가, 종가를 보여 줘요. 종가가 시가보다 높으면 양봉, 낮으면 음봉이에요. 한국에서는 양봉이 빨강, 음봉이 파랑이에요. 위아래의 꼬리는 장중에 갔다가 되돌아온 가격이에요.
  en: One candle shows a period's open, high, low and close. Its body runs from the open to the close, and its colour says which was higher. Korean charts draw a rise in red and a fall in blue. The wicks are prices reached and given back.

target_price:
  asked_as: [target price, price target, take profit, 목표가, 목표 주가, 익절]
  examples: [목표가는 무슨 의미야, what is a target meant to be, 얼마에 팔지 미리 정하는 값, 목표가는 어떻게 잡아, how do i set a price to sell at]
  broad: true
  ko: 목표가는 이익을 실현하기로 미리 정한 가격이고, 거기서 파는 것이 익절이에요. 계획일 뿐 그 가격이 온다는 예측은 아니에요.
  en: A target is the price at which you plan to take your profit. It is a plan, not a forecast that the price will get there.

average_cost:
  asked_as: [average cost, cost basis, 평단가, 평단, 평균 단가]
  examples: [평단은 어떻게 계산돼, how is my average price worked out, 매입 단가가 무슨 뜻]
  broad: true
  ko: 평단가는 지금 가진 주식을 사는 데 든 돈을 수량으로 나눈 값이에요. 떨어진 주식을 더 사서 평단가를 낮추는 물타기는 그 종목에 거는 돈도 함께 늘려요.
  en: Average cost is what you paid for the shares you hold, divided by their number. Buying more after a fall lowers it, and also raises what you have at stake.

realised:
  asked_as: [realised gain, realized gain, unrealised gain, unrealized gain, 실현 손익, 평가 손익]
  examples: [안 팔면 수익 아닌 거야, paper gain versus locked in, 팔기 전엔 손해 아니라는 말 맞아, 평가 수익은 진짜 내 돈이야, 사이버 머니라는 게 뭔 뜻, 확정 손익이랑 뭐가 달라, is a paper loss a real loss]
  broad: true
  ko: 평가손익은 아직 팔지 않은 주식을 지금 가격으로 따져 본 손익이고, 실현손익은 팔아서 확정된 손익이에요. 팔지 않았어도 재산은 이미 그만큼 달라진 거예요. 다만 양도세는 실현한 것에만 붙어요.
  en: An unrealised gain is on shares you still hold, at today's price. It becomes realised when you sell. Your wealth has changed even if you have not sold, but gains tax falls only on what is realised.

fx_gain:
  asked_as: [fx gain, currency gain, 환차익, 환차손]
  examples: [주가는 올랐는데 원화 수익률은 왜 달라, why does my return differ in won and dollars, 달러로는 마이너스인데 원화로는 플러스야, 주가 올랐는데 환율 때문에 손해, 달러 수익률이랑 원화 수익률 왜 달라, why is my return different in won and dollars]
  broad: true
  ko: 환차익은 환율이 올라서 생긴 이익이에요. 미국 주식은 주가가 그대로여도 달러가 비싸지면 원화로는 이익이고, 싸지면 환차손이 나요.
  en: A currency gain comes from the exchange rate, not the stock. A US share whose price stands still gains in won when the dollar rises, and loses when it falls.

volatility:
  asked_as: [volatility, 변동성]
  examples: [변동성이 크다는 뜻, what does volatile mean, 많이 출렁이면 위험한 거야, 표준편차 30프로가 무슨 뜻, is a jumpy stock riskier]
  measures: [volatility]
  ko: 변동성은 수익률이 평소에 얼마나 출렁이는지를 표준편차로 잰 값이에요. 방향은 말해 주지 않고, 클수록 큰 이익도 큰 손실도 잦아요. 연 30%라면 한 해 수익률이 평균에서 위아래 30%p 안에 드는 경우가 대략 셋 중 둘이라는 뜻이에요.
  en: Volatility is the standard deviation of returns, a measure of how much they swing. It says nothing of direction. At 30% a year, roughly two years in three land within 30 points of the average.

var:
  asked_as: [var, value at risk, expected shortfall, cvar, 예상 손실]
  examples: [하루에 잃을 수 있는 금액 추정, worst likely loss in a day, 95프로 확률 손실이라는 게 뭔 말, 최악의 날 손실 지표, how do i read value at risk]
  ko: VaR은 드물게 오는 나쁜 하루에 적어도 얼마를 잃는지를 과거 수익률로 어림한 값이에요. 그보다 더 나쁜 날들의 평균 손실이 예상 손실(ES)이에요. 둘 다 최악의 경우는 아니에요.
  en: Value at risk estimates, from past returns, the least you would lose on a rare bad day. Expected shortfall is the average loss on the days worse than that. Neither is the worst case.

drawdown:
  asked_as: [drawdown, mdd, 최대 낙폭, 낙폭]
  examples: [고점 대비 최대 하락, fall from peak to trough, 고점 대비 하락률을 뭐라 그래, mdd는 왜 중요해, what is peak to trough]
  measures: [max_drawdown]
  ko: 낙폭은 직전 고점에서 얼마나 떨어졌는지이고, 그중 가장 큰 것이 최대 낙폭(MDD)이에요. 50% 떨어지면 100% 올라야 본전이에요.
  en: A drawdown is the fall from the last peak, and the maximum drawdown is the worst of them. A fall of 50% takes a rise of 100% to make up.

beta:
  asked_as: [beta, 베타]
  examples: [베타 1보다 크면, what does a beta above one mean, 시장보다 더 크게 움직인다는 지표, 베타 1.5면 무슨 뜻, what does high beta mean]
  measures: [beta]
  ko: 베타는 시장이 1% 움직일 때 평균적으로 몇 % 따라 움직였는지예요. 1보다 크면 시장보다 크게 출렁여요. 1.5면 시장이 10% 내릴 때 평균 15%쯤 내렸다는 뜻이에요. 과거의 평균이라 바뀌고, 그 회사만의 악재는 담지 못해요.
  en: Beta is how far something has moved, on average, when the market moved 1%. Above 1, it swings more than the market. At 1.5, a 10% market fall came with about 15% on average. It changes over time, and misses risks that are the company's own.

sharpe:
  asked_as: [sharpe ratio, sharpe, 샤프 비율, 샤프 지수]
  examples: [위험 대비 수익, risk adjusted return, 위험 대비 수익은 어떻게 재, 샤프 1이면 좋은 거야, what is risk adjusted return]
  ko: 샤프 비율은 무위험 금리를 넘는 수익을 변동성으로 나눈 값이에요. 높을수록 같은 출렁임으로 더 많이 벌었다는 뜻이에요. 긴 기간의 주식 지수는 대개 0.3~0.5쯤이고, 한두 해의 값은 운에 크게 좌우돼요.
  en: The Sharpe ratio is the return above the risk-free rate, divided by volatility. Higher means more earned for the same swings. Stock indices have mostly scored 0.3 to 0.5 over long periods, and a year or two's figure is largely luck.

correlation:
  asked_as: [correlation, 상관 계수, 상관 관계]
  examples: [같이 움직이는 정도, what does moving together mean, 같이 움직이는 정도는 어떻게 읽어, 상관 0.8이면 높은 거야, what does negatively correlated mean]
  broad: true
  ko: 상관계수는 둘이 얼마나 같이 움직이는지를 −1에서 1로 나타내요. 1에 가까우면 함께, 0이면 따로, −1에 가까우면 반대로 움직여요. 한쪽이 원인이라는 뜻은 아니에요.
  en: Correlation runs from −1 to 1. Near 1, two things move together; at 0, apart; near −1, opposite. It does not say that one causes the other.
