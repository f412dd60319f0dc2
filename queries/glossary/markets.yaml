# How the markets work. queries/lexicon.py says what each field is for.

deposit:
  asked_as: [cash balance, buying power, 예수금, 주문 가능 금액, 증거금]
  broad: true
  see: [settlement]
  ko: 예수금은 계좌에 있는 현금이에요. 국내 주식은 거래 2영업일 뒤에 결제돼서, 증권사 앱은 오늘의 예수금과 결제가 끝난 뒤의 D+2 예수금을 따로 보여줘요. 판 돈으로 바로 다른 주식을 살 수는 있지만, 출금은 결제된 뒤에 돼요.
  en: Your cash balance is the money in the account. Korean trades settle two business days later, so brokers show today's cash and the D+2 figure after settlement. You can buy with a sale's proceeds at once, but withdraw them only once settled.
trading_hours:
  asked_as: [extended hours, after hours, pre market, premarket, 시간외, 시간외 거래, 프리 마켓, 애프터 마켓, 프리장, 애프터장, 주간 거래]
  hints: [prices after-hours, prices after hours, 가격 시간외 포함]
  see: [auction, nextrade]
  ko: 정규장은 한국이 09:00~15:30, 미국이 한국 시간 23:30~06:00(서머타임에는 22:30~05:00)이에요. 그 앞뒤의 시간외 거래는 거래량이 적어 가격이 크게 튈 수 있어요. HAMA의 시세와 주문은 정규장 기준이에요.
  en: Regular hours are 09:00 to 15:30 in Korea, and 23:30 to 06:00 Seoul time in the US (22:30 to 05:00 in its summer time). Trading before and after them is thin, so prices can jump. HAMA's prices and orders are for regular hours.
auction:
  asked_as: [closing auction, opening auction, call auction, 동시 호가, 단일가, 단일가 매매]
  ko: 동시호가는 주문을 모았다가 한 가격에 한꺼번에 체결하는 방식이에요. 한국은 08:30~09:00에 시가를, 15:20~15:30에 종가를 이렇게 정해요. 그동안 보이는 예상 체결가는 주문이 취소되면 바뀌어요.
  en: An auction gathers orders and fills them together at one price. Korea sets its open this way from 08:30 to 09:00, and its close from 15:20 to 15:30. The indicative price shown meanwhile changes as orders are withdrawn.
nextrade:
  asked_as: [nextrade, nxt, 넥스트레이드, 대체 거래소, 넥장]
  hints: [8시 가격, 8시 거래, 8시 움직, 저녁 거래 되]
  ko: 넥스트레이드(NXT)는 한국거래소와 나란히 운영되는 대체거래소예요. 일부 종목만 08:00부터 20:00까지 거래돼서, 증권사 앱의 가격이 한국거래소 종가와 다를 수 있어요. HAMA는 한국거래소 가격을 써요.
  en: Nextrade (NXT) is a second exchange beside the Korea Exchange. Selected stocks trade there from 08:00 to 20:00, so a broker's app can show a price other than the official close. HAMA uses the Korea Exchange's prices.
volatility_halt:
  asked_as: [vi, volatility interruption, 변동성 완화 장치, 브이아이]
  see: [circuit_breaker]
  ko: VI(변동성완화장치)는 한 종목의 가격이 갑자기 크게 움직일 때 약 2분 동안 주문을 모아 한 가격에 체결하는 제도예요. 호재나 악재라는 뜻은 아니고, 끝나면 평소대로 거래돼요.
  en: A volatility interruption (VI) puts one Korean stock into an auction of about two minutes when its price moves sharply. It is neither good nor bad news, and normal trading follows.
circuit_breaker:
  asked_as: [circuit breaker, sidecar, 서킷 브레이커, 서킷, 사이드카]
  ko: 서킷브레이커는 지수가 급락할 때 시장 전체를 멈춰요. 한국은 8%와 15% 하락에서 20분씩 멈추고 20%면 그날 장을 끝내며, 미국은 7%, 13%, 20%예요. 사이드카는 더 가벼운 조치로, 선물이 급변하면 프로그램 매매만 5분 멈춰요.
  en: A circuit breaker halts the whole market in a crash. Korea stops for 20 minutes at falls of 8% and 15% and for the day at 20%; the US levels are 7%, 13% and 20%. A sidecar is milder, and stops only program trading for five minutes when futures move sharply.
delisting:
  asked_as: [delisting, delisted, trading halt, 상장 폐지, 상폐, 거래 정지, 관리 종목, 정리 매매]
  ko: 관리종목은 상장 요건에 문제가 생겼다는 경고이고, 거래정지 중에는 사고팔 수 없어요. 상장폐지가 정해지면 보통 7거래일의 정리매매가 있어요. 그 뒤에도 주식은 내 것이지만 거래소에서는 팔 수 없어요.
  en: A company that fails the listing rules is flagged and may be halted, when you can neither buy nor sell. A Korean delisting usually ends with seven days of final trading. You still own the shares afterwards, but cannot sell them on the exchange.
warning_stock:
  asked_as: [investment warning, 투자 경고, 투자 주의, 투자 위험 종목, 단기 과열, 투경]
  ko: 투자주의·경고·위험은 주가가 짧은 기간에 너무 오르거나 거래가 이상할 때 거래소가 붙이는 표시예요. 경고부터는 신용 매수가 막히고, 더 오르면 거래가 정지될 수 있어요. 회사가 부실하다는 뜻은 아니에요.
  en: The Korea Exchange flags a stock with a caution, warning or danger notice when it rises very fast or trades oddly. From a warning on it cannot be bought on margin, and further rises can halt it. It says nothing of the company's health.
spread:
  asked_as: [bid ask spread, bid ask, spread, order book, slippage, liquidity, 호가창, 스프레드, 슬리피지, 유동성]
  ko: 사려는 가장 높은 값과 팔려는 가장 낮은 값의 차이가 스프레드예요. 거래가 적은 종목일수록 벌어져서, 사자마자 그만큼 손해로 시작해요. 지정가 주문을 쓰면 생각보다 나쁜 값에 체결되는 일을 막을 수 있어요.
  en: The spread is the gap between the best bid and the best offer. It is wider where little trades, and you lose it the moment you buy. A limit order keeps you from filling at a worse price than you meant.
close_order:
  asked_as: [loc, moc, loc order, loc 주문]
  ko: LOC는 종가가 내가 정한 값보다 유리할 때만 종가에 체결되는 미국 주식 주문이고, MOC는 값과 상관없이 종가에 체결돼요. HAMA는 지정가 주문만 내요.
  en: A limit-on-close order fills at the US closing price only if that is within your limit; market-on-close fills at the close whatever it is. HAMA places only ordinary limit orders.
fractional:
  asked_as: [fractional share, 소수점 거래, 소수점 매매, 소수점]
  hints: [소수점 배당]
  ko: 소수점 거래는 한 주를 쪼개 금액만큼 사는 증권사 서비스예요. 주문을 모아 처리해서 원하는 값에 바로 체결되지는 않고, 배당은 가진 만큼 받아요. HAMA는 소수점 보유분을 기록하지만 주문은 1주 단위로 내요.
  en: Fractional trading is a broker's service for buying part of a share. Orders are pooled, so you do not choose the price, and dividends come in proportion. HAMA records fractions that you hold, and orders whole shares.
short_squeeze:
  asked_as: [short squeeze, short covering, 숏 스퀴즈, 숏 커버링, 숏 커버, 대차 잔고]
  ko: 공매도한 쪽이 빌린 주식을 갚으려고 되사는 것이 숏커버링이에요. 주가가 올라 손실이 커진 이들이 한꺼번에 되사면서 더 치솟는 것이 숏스퀴즈예요. 대차잔고는 빌려 간 주식 수이고, 모두 공매도된 것은 아니에요.
  en: Short sellers cover by buying back the shares that they borrowed. A squeeze is many of them doing so at once as the price rises, which drives it higher still.
forced_sale:
  asked_as: [margin call, forced liquidation, 반대 매매, 마진콜, 담보 비율, 미수금]
  hints: [force sell, 강제 청산]
  ko: 반대매매는 빌린 돈을 기한 안에 못 갚거나 담보가 모자랄 때 증권사가 내 주식을 강제로 파는 거예요. 보통 장 시작 때 낮은 값으로 주문이 나가고, 팔고도 모자라면 빚이 남아요.
  en: If you do not repay borrowed money in time, or your collateral runs short, the broker sells your shares without asking. It usually does so at the open at a low price, and you owe whatever is still missing.
ipo:
  asked_as: [ipo, lock up, lockup, 공모주, 기업 공개, 따상, 보호 예수, 의무 보유]
  hints: [상장 청약]
  ko: 공모주는 회사가 상장하면서 처음 파는 주식으로, 주관 증권사에 청약해서 받아요. 보호예수는 기존 주주가 일정 기간 못 팔게 묶는 것으로, 풀리는 날에는 매물이 나올 수 있어요. HAMA는 청약을 다루지 않아요.
  en: An IPO is a company's first sale of shares, which you subscribe to through its underwriters. A lock-up bars early holders from selling for a time, and its end can bring selling. HAMA does not handle subscriptions.
bonus_issue:
  asked_as: [bonus issue, stock dividend, 무상 증자, 무증, 주식 배당]
  see: [ex_rights, rights_issue]
  ko: 무상증자는 주주에게 새 주식을 공짜로 나눠 주는 거예요. 1주당 1주를 주면 주식 수는 두 배, 주가는 절반으로 조정돼서 내 재산은 그대로예요. 새 주식이 들어오기 전까지 계좌가 손실처럼 보일 수 있어요.
  en: A bonus issue hands shareholders new shares free. At one for one you have twice the shares at half the price, so you are no richer. Until the new shares arrive, the account can seem to show a loss.
ex_rights:
  asked_as: [ex rights, subscription right, 권리락, 신주 인수권]
  ko: 권리락은 증자의 새 주식을 받을 권리가 없어진 날, 그만큼 주가를 낮춰 시작하는 거예요. 유상증자의 신주인수권은 청약하거나 정해진 기간에 팔 수 있고, 아무것도 안 하면 사라져요.
  en: On the ex-rights day a buyer no longer gets the new shares, so the price is marked down to match. In a rights issue you can subscribe or sell the rights for a few days; left alone, they lapse.
capital_reduction:
  asked_as: [capital reduction, reverse split, 감자, 무상 감자, 액면 병합, 주식 병합]
  ko: 감자는 자본금과 주식 수를 줄이는 거예요. 보상 없는 무상감자는 대개 쌓인 적자를 털려는 것이라 나쁜 신호로 봐요. 병합은 여러 주를 한 주로 합칠 뿐이라 가치는 그대로예요.
  en: A capital reduction cancels shares. Done without payment it usually clears accumulated losses, and is read as a bad sign. A reverse split only merges several shares into one, and changes no value.
spin_off:
  asked_as: [spin off, spinoff, split off, 물적 분할, 인적 분할, 쪼개기 상장, 중복 상장]
  ko: 인적분할은 기존 주주가 새 회사 주식도 지분만큼 받아요. 물적분할은 새 회사를 모회사가 전부 갖고 주주는 받지 못해요. 그 자회사가 따로 상장하면 모회사 주주의 몫이 줄어서 반발이 커요.
  en: In a spin-off, shareholders get shares of the new company in proportion. In a Korean split-off the parent keeps them all; if the subsidiary then lists, the parent's shareholders own less of it, which is why they object.
convertible:
  asked_as: [convertible bond, cb, bw, overhang, 전환 사채, 신주 인수권부 사채, 오버행]
  ko: 전환사채(CB)는 정해진 값에 주식으로 바꿀 수 있는 채권이에요. 바뀌면 주식 수가 늘어 기존 주주의 몫이 줄어요. 이렇게 언제든 시장에 나올 수 있는 물량을 오버행이라고 해요.
  en: A convertible bond can be swapped for shares at a set price, which dilutes existing holders. Shares that could come to market in this way at any time are called an overhang.
tender_offer:
  asked_as: [tender offer, 공개 매수, 주식 매수 청구권]
  ko: 공개매수는 정해진 값과 기간에 주식을 사겠다고 모든 주주에게 제안하는 거예요. 응할지는 자유이고, 장외 거래라서 응하면 양도세가 붙을 수 있어요. 주식매수청구권은 합병 등에 반대한 주주가 회사에 주식을 사 달라고 할 권리예요.
  en: A tender offer is a public bid for shares at a set price for a set time. You need not accept; in Korea accepting is an off-exchange sale, which can be taxed.
holding_company:
  asked_as: [holding company discount, korea discount, value up, 지주사 할인, 코리아 디스카운트, 밸류업, 주주 환원]
  see: [buyback, pbr]
  ko: 코리아 디스카운트는 한국 기업이 비슷한 외국 기업보다 싸게 거래되는 현상으로, 낮은 주주환원과 지배구조, 중복 상장이 이유로 꼽혀요. 밸류업은 배당과 자사주 소각 같은 계획을 스스로 공시하게 해서 이를 줄이려는 정책이에요.
  en: The Korea discount is Korean companies trading cheaper than their peers abroad, blamed on low payouts, governance and doubly listed subsidiaries. Value-up is the policy that asks them to publish plans for dividends and buybacks.
adr:
  asked_as: [adr, depositary receipt, 예탁 증서]
  ko: ADR은 외국 회사 주식을 맡겨 두고 미국 시장에서 달러로 거래하게 만든 증서예요. 원래 주식과 교환 비율이 정해져 있고, 보관 수수료가 조금 붙을 수 있어요.
  en: An ADR is a certificate for a foreign company's shares that trades in the US in dollars. It stands for a fixed number of them, and may carry a small custody fee.
us_indices:
  asked_as: [s&p 500, s&p, nasdaq 100, nasdaq, dow jones, 나스닥 100, 나스닥, 다우, 에스앤피]
  broad: true
  ko: S&P 500은 미국 대형주 500개를 시가총액 비중으로 담은 지수예요. 나스닥 100은 나스닥의 금융 외 대형주 100개라 기술주가 많고 더 크게 출렁여요. 다우는 30개 종목을 주가 비중으로 담아요.
  en: The S&P 500 holds 500 large US companies by market value. The Nasdaq 100 holds that exchange's largest non-financial ones, so it is heavy in technology and swings more. The Dow has 30, weighted by share price.
vix:
  asked_as: [vix, fear index, 공포 지수, 빅스]
  broad: true
  ko: VIX는 옵션 가격에서 뽑아낸 S&P 500의 앞으로 30일 예상 변동성이에요. 대체로 20 아래면 차분하고 30을 넘으면 불안이 큰 장으로 봐요. 방향을 알려 주지는 않아요.
  en: The VIX is the S&P 500's expected volatility over 30 days, read from option prices. Under 20 is usually called calm and over 30 fearful. It does not tell the direction.
bear_market:
  asked_as: [bear market, bull market, correction, dead cat bounce, 약세장, 강세장, 조정장, 데드캣, 베어 마켓]
  broad: true
  ko: 보통 고점에서 10% 넘게 내리면 조정, 20% 넘게 내리면 약세장, 저점에서 20% 넘게 오르면 강세장이라고 해요. 하락 중의 짧은 반등은 데드캣 바운스라고 하는데, 모두 지나고 나서야 알 수 있어요.
  en: A fall of 10% from a peak is called a correction, 20% a bear market, and a rise of 20% from a low a bull market. A brief rally on the way down is a dead cat bounce. All are known only afterwards.
derivatives:
  asked_as: [options, call option, put option, futures, witching, 콜 옵션, 풋 옵션, 옵션, 선물 옵션, 네 마녀, 옵션 만기]
  broad: true
  ko: 선물은 나중에 정해진 값으로 사고팔기로 한 계약이고, 옵션은 그렇게 살(콜) 또는 팔(풋) 권리예요. 만기일에는 관련 매매가 몰려 주가가 출렁이기도 해요. HAMA는 선물과 옵션을 다루지 않아요.
  en: A future is a contract to trade later at a set price, and an option the right to buy (a call) or sell (a put) at one. Trading around their expiry can jolt share prices. HAMA handles neither.
bonds_and_rates:
  asked_as: [bond prices and rates, 채권 가격과 금리]
  hints: [금리 채권, 금리 국채 떨어, 금리 tlt, bond rate, bond yield price, tlt rate]
  see: [duration, rates_and_stocks]
  ko: 채권의 이자는 고정돼 있어서, 금리가 오르면 이자가 적은 옛 채권은 값이 내려야 팔려요. 연 3% 채권은 새 채권이 4%를 주면 그 차이만큼 싸져요. 만기가 길수록 크게 움직여서, 듀레이션이 15년이면 금리 1%p 상승에 약 15% 내려요. 금리가 내리면 반대예요.
  en: A bond's interest is fixed, so when rates rise an old bond must get cheaper to compete. One paying 3% falls until it yields the 4% that new ones pay. Longer bonds move more; with a duration of 15 years, a rise of one point costs about 15%. Falling rates do the reverse.
duration:
  asked_as: [duration, 듀레이션]
  ko: 듀레이션은 채권값이 금리에 얼마나 민감한지를 햇수로 나타낸 거예요. 7년이면 금리가 1%p 오를 때 값이 약 7% 내리고, 1%p 내릴 때 약 7% 올라요.
  en: Duration, in years, is how sensitive a bond is to rates. At seven, its price falls about 7% when rates rise one point, and gains as much when they fall.
rates_and_stocks:
  asked_as: [rates and stocks, 금리와 주가]
  hints: [금리 주식, 금리 주가, 금리 성장주, 금리 기술주, 금리 증시, rate stock, rate growth, rate tech, yield tech, yields stock, bond tech]
  ko: 금리가 오르면 기업의 이자 부담이 늘고, 예금과 채권이 더 매력적이 되고, 먼 미래 이익의 현재 가치가 줄어 주가에 대체로 부담이 돼요. 성장주가 특히 민감해요. 내리면 반대지만, 경기가 나빠서 내릴 때는 주가도 함께 내리곤 해요.
  en: Higher rates raise companies' interest bills, make deposits and bonds more attractive and shrink today's value of distant profits, so they tend to weigh on shares, growth stocks most. Cuts do the reverse, unless they come because the economy is failing.
yield_curve:
  asked_as: [yield curve, inverted yield curve, 장단기 금리차, 금리 역전, 수익률 곡선]
  ko: 보통은 만기가 길수록 금리가 높아요. 단기 금리가 더 높아지는 역전은 시장이 경기 둔화와 금리 인하를 예상한다는 뜻으로, 침체에 앞선 적이 많았지만 시기는 알려 주지 못해요.
  en: Longer bonds usually yield more. When short ones do, the curve is inverted, and the market expects a slowdown and cuts. That has often come before a recession, but does not say when.
quantitative_easing:
  asked_as: [quantitative easing, quantitative tightening, tapering, hawkish, dovish, dot plot, 양적 완화, 양적 긴축, 테이퍼링, 매파, 비둘기파, 점도표]
  ko: 양적완화는 중앙은행이 채권을 사서 돈을 푸는 것이고, 양적긴축은 그 반대예요. 물가를 잡으려 높은 금리를 원하면 매파, 경기를 위해 낮은 금리를 원하면 비둘기파라고 해요. 점도표는 연준 위원들의 금리 전망을 점으로 찍은 표예요.
  en: Quantitative easing is a central bank buying bonds to add money, and tightening the reverse. Hawks want higher rates to curb prices, and doves lower ones to help growth. The dot plot shows each Fed member's forecast for rates.
jobs_report:
  asked_as: [nonfarm payrolls, payrolls, jobs report, 비농업 고용, 고용 지표, 고용 보고서]
  broad: true
  ko: 미국 고용보고서는 한 달 동안 늘어난 일자리 수와 실업률로, 보통 매달 첫 금요일에 나와요. 예상보다 강하면 금리 인하 기대가 줄고 약하면 경기 걱정이 커져서, 숫자 자체보다 예상과의 차이가 시장을 움직여요.
  en: The US jobs report gives the month's new jobs and the unemployment rate, usually on its first Friday. A strong one dims hopes of rate cuts and a weak one raises fears for growth, so the gap from the forecast is what moves markets.
won_and_stocks:
  asked_as: [currency and stocks, 원화와 주가]
  hints: [환율 오르 주식, 환율 오르 왜, 환율 오르 좋, 환율 수출, 환율 외국인, 환율 내리 주식, 환율 떨어 주식, 원화 약세, weak won, won weak, won strong stock]
  see: [fx_gain, hedging]
  ko: 환율이 오른다는 건 원화가 약해진다는 뜻이에요. 가진 미국 주식의 원화 가치는 늘고 수출 기업의 이익에도 보탬이 되지만, 외국인은 환차손 때문에 한국 주식을 팔기도 해요. 환율이 내리면 반대예요.
  en: A higher USD/KRW means a weaker won. Your US shares are then worth more in won and exporters earn more, but foreigners lose on the currency and may sell Korean shares. A stronger won does the reverse.
sell_the_news:
  asked_as: [sell the news, priced in, 선반영, 재료 소멸, 셀온]
  hints: [실적 좋 왜 떨어, 실적 좋 왜 빠, 호재 왜 떨어, 호재 왜 빠, good earnings fall, beat fall why, good news drop]
  ko: 주가는 기대를 미리 반영해요. 그래서 좋은 소식도 기대에 못 미치거나 앞으로의 전망이 약하면 내리고, 미리 산 사람들이 발표에 맞춰 팔기도 해요.
  en: Prices reflect what is expected. Good news can bring a fall if more was hoped for or the outlook is weak, and those who bought ahead of it often sell once it is out.
consensus:
  asked_as: [consensus, earnings surprise, guidance, 컨센서스, 컨센, 어닝 서프라이즈, 어닝 쇼크, 가이던스, 잠정 실적]
  broad: true
  see: [sell_the_news]
  ko: 컨센서스는 증권사 예상치의 평균이에요. 실적이 이를 크게 웃돌면 어닝 서프라이즈, 밑돌면 어닝 쇼크라고 해요. 가이던스는 회사가 직접 내놓는 전망이고, 잠정실적은 결산을 확정하기 전에 먼저 알리는 숫자예요.
  en: The consensus is the average of analysts' forecasts, and a result well away from it is a surprise. Guidance is the company's own forecast, and preliminary results are figures given before the accounts are final.
forward_per:
  asked_as: [forward p/e, forward pe, forward per, peg, peg ratio, 선행 per, 포워드 per]
  ko: 선행 PER은 주가를 앞으로 12개월의 예상 이익으로 나눈 값이라, 이익이 늘 회사는 보통 PER보다 낮게 나와요. PEG는 PER을 이익 성장률(%)로 나눈 값이에요. 둘 다 예상이 틀리면 함께 틀려요.
  en: A forward P/E divides the price by the next twelve months' forecast earnings, so it is lower for a growing company. PEG is the P/E divided by the growth rate in percent. Both are only as good as the forecast.
ebitda:
  asked_as: [ebitda, ev/ebitda, psr, price to sales, 에비타]
  ko: EBITDA는 영업이익에 감가상각비를 더한 값이고, EV/EBITDA는 시가총액에 순부채를 더해 그것으로 나눈 배수예요. PSR은 시가총액을 매출로 나눈 값으로, 이익이 없는 회사를 견줄 때 써요.
  en: EBITDA is operating income before depreciation, and EV/EBITDA sets market value plus net debt against it. Price to sales divides market value by revenue, for companies with no profit to compare.
cash_flow:
  asked_as: [free cash flow, cash flow, fcf, capex, 잉여 현금 흐름, 현금 흐름, 설비 투자]
  ko: 잉여현금흐름은 영업으로 들어온 현금에서 설비투자를 뺀 돈이에요. 배당과 자사주 매입, 빚 상환에 실제로 쓸 수 있는 돈이라, 이익은 나는데 이것이 계속 마이너스면 살펴봐야 해요.
  en: Free cash flow is the cash from operations less spending on plant. It is what can really pay dividends, buybacks and debt, so profits with lasting negative cash flow deserve a look.
operating_margin:
  asked_as: [operating margin, profit margin, 영업 이익률, 이익률]
  measures: [operating_margin]
  ko: 영업이익률은 영업이익을 매출로 나눈 값이에요. 10%라면 100원어치를 팔아 본업에서 10원을 남긴다는 뜻이고, 같은 업종끼리 견줘야 해요.
  en: Operating margin is operating income divided by revenue. At 10%, the business keeps 10 of every 100 that it sells. Compare it within an industry.
debt_ratio:
  asked_as: [debt ratio, debt to equity, 부채 비율]
  measures: [debt_ratio]
  ko: 부채비율은 부채를 자기자본으로 나눈 값이에요. 100%면 빚과 자기 돈이 같다는 뜻이고, 은행과 보험은 사업 특성상 훨씬 높아요.
  en: The debt ratio is liabilities divided by equity. At 100% they are equal. Banks and insurers are far higher by the nature of their business.
payout_ratio:
  asked_as: [payout ratio, 배당 성향]
  ko: 배당성향은 순이익 중 배당으로 나간 비율이에요. 100원을 벌어 30원을 주면 30%예요. 100%를 넘으면 번 것보다 많이 주는 것이라 오래가기 어려워요.
  en: The payout ratio is the share of net income paid as dividends. Over 100%, a company pays more than it earns, which seldom lasts.
dividend_capture:
  asked_as: [dividend capture, 배당 먹튀]
  hints: [배당 받고 바로 팔, 배당락 팔아도, 배당락일 팔, 배당 전날 사, dividend buy before sell after, sell ex-dividend still, 오늘 팔아도 배당, 던져도 배당]
  ko: 배당락 전날까지 사서 배당락일에 팔아도 배당은 받아요. 다만 그날 주가가 보통 배당만큼 낮게 시작하고 배당에는 세금이 붙어서, 공짜 수익이 되지는 않아요.
  en: Buy by the day before the ex-date and sell on it, and you still get the dividend. But the price usually opens lower by about that much and the dividend is taxed, so it is no free gain.
growth_and_value:
  asked_as: [growth stock, value stock, blue chip, cyclical, defensive stock, value trap, 성장주, 가치주, 우량주, 경기 민감주, 방어주, 테마주, 밸류 트랩]
  broad: true
  ko: 성장주는 이익이 빨리 늘 것이라는 기대로 비싸게, 가치주는 이익이나 자산에 비해 싸게 거래되는 주식이에요. 경기민감주는 경기를 크게 타고 방어주는 덜 타며, 테마주는 실적보다 화제로 움직여요. 싼 데 이유가 있어 계속 싼 주식은 밸류 트랩이라고 해요.
  en: Growth stocks are dear because profits are expected to rise fast; value stocks are cheap against earnings or assets. Cyclicals swing with the economy and defensives less. A stock that stays cheap for good reason is a value trap.
averaging_down:
  asked_as: [averaging down, average down, 물타기, 불타기]
  broad: true
  ko: 물타기는 내린 주식을 더 사서 평단을 낮추는 거예요. 10만 원에 10주, 8만 원에 10주를 사면 평단은 9만 원이에요. 손실 금액은 그대로이고 걸린 돈은 늘어나니, 처음 보는 종목이어도 지금 살지를 따져 보세요. 오를 때 더 사는 것은 불타기라고 해요.
  en: Averaging down is buying more after a fall. Ten shares at 100 and ten at 80 average 90. The loss in money is unchanged and more is at stake, so ask whether you would buy it today if you held none.
regular_buying:
  asked_as: [dollar cost averaging, dca, lump sum, 적립식, 거치식, 분할 매수]
  hints: [쪼개서, 한방에 넣, 한 번에 넣, 나눠서 넣, 나눠 사, 몰아서 사, all at once, spread it]
  broad: true
  ko: 적립식은 같은 금액을 정기적으로 사서, 쌀 때 많이 비쌀 때 적게 사게 되는 방법이에요. 꾸준히 오르는 장에서는 한 번에 넣는 거치식이 더 벌지만, 고점에 몰아 살 위험은 적립식이 작아요.
  en: Dollar-cost averaging invests the same sum at intervals, so you buy more shares when they are cheap. In a rising market a lump sum earns more, but spreading it lowers the risk of buying everything at a peak.
compounding:
  asked_as: [compound interest, compounding, cagr, rule of 72, 복리, 연평균 수익률, 72의 법칙]
  broad: true
  ko: 복리는 수익에 다시 수익이 붙는 거예요. 72를 연 수익률로 나누면 두 배가 되는 햇수가 대략 나와서, 연 6%면 12년이에요. CAGR은 전체 수익을 이런 연 복리로 바꾼 값이에요.
  en: Compounding is earning returns on returns. Divide 72 by the yearly rate for the years to double, so 6% takes about twelve. CAGR is a whole period's return put as such a yearly rate.
correlation:
  asked_as: [correlation, 상관 계수, 상관 관계]
  broad: true
  ko: 상관계수는 둘이 얼마나 같이 움직이는지를 −1에서 1로 나타내요. 1에 가까우면 함께, 0이면 따로, −1에 가까우면 반대로 움직여요. 한쪽이 원인이라는 뜻은 아니에요.
  en: Correlation runs from −1 to 1. Near 1, two things move together; at 0, apart; near −1, opposite. It does not say that one causes the other.
