# The economy, rates and currencies. queries/lexicon.py says what each field is for.

base_rate:
  asked_as: [base rate, policy rate, fomc, federal reserve, 기준 금리, 연준, 금통위]
  examples: [연준 fomc 금통위가 뭐 하는 데야, 미국 금리 결정이 왜 중요해, what does the Fed do and why does it matter, 금리는 누가 정하는 거임, fomc가 뭐 하는 덴데, 한은 동결이 무슨 뜻, 연준 회의를 왜 밤새 봐, who sets interest rates, what does the fed actually decide]
  broad: true
  see: [rates_and_stocks, bonds_and_rates]
  ko: 기준금리는 중앙은행이 정하는 단기 금리로, 예금과 대출, 채권 금리의 출발점이에요. 미국은 연준의 FOMC가, 한국은 한국은행 금통위가 한 해 여덟 번 정해요. 물가가 높으면 올리고 경기가 나쁘면 내려요. 미국 금리는 달러와 세계의 자금 흐름을 움직여 한국 증시에도 영향을 줘요. 시장은 결정 자체보다 예상과 달랐던 부분에 반응해요.
  en: The policy rate is the short rate that a central bank sets, from which deposit, loan and bond rates start. The Fed's FOMC and the Bank of Korea each decide it eight times a year. They raise it against inflation and cut it in a slump. US rates move the dollar and world capital, and so Korean stocks. Markets react to what differs from expectations.

rates_and_stocks:
  asked_as: [rates and stocks, 금리와 주가]
  examples: [금리 내리면 주식은 왜 올라, 금리 오르면 기술주 성장주가 왜 빠져, how do interest rates affect stocks, why do bond yields make tech stocks drop, 금리 인하는 증시에 항상 호재야, 국채 금리 오르면 나스닥은 왜 떨어져, are rate cuts always good for the stock market, 연준 한마디에 왜 나스닥이 출렁여, 이자 오르는 거랑 주가가 뭔 상관, 금리 내렸는데 왜 주식은 빠짐, 10년물 튀면 성장주 왜 맞아, 인하하면 무조건 오르는 거 아냐, 금리 인상기엔 주식 하면 안 돼, why does the market care so much about the fed, rates got cut so why are stocks down]
  ko: 금리가 오르면 기업의 이자 부담이 늘고, 예금과 채권이 더 매력적이 되고, 먼 미래 이익의 현재 가치가 줄어 주가에 대체로 부담이 돼요. 성장주가 특히 민감해요. 내리면 반대지만, 경기가 나빠서 내릴 때는 주가도 함께 내리곤 해요. 10년 뒤의 100만 원은 금리가 3%면 지금 74만 원, 5%면 61만 원의 가치예요. 예상된 결정은 미리 반영돼서, 발표 날에는 예상과 달랐던 부분에 움직여요.
  en: Higher rates raise companies' interest bills, make deposits and bonds more attractive and shrink today's value of distant profits, so they tend to weigh on shares, growth stocks most. Cuts do the reverse, unless they come because the economy is failing. ₩1M due in ten years is worth ₩740,000 today at 3%, and ₩610,000 at 5%. An expected decision is priced in, so on the day stocks move on the surprise.

rate_gap:
  asked_as: [rate differential, 한미 금리차]
  examples: [미국 금리가 한국보다 높으면 어떻게 돼, why does the gap between US and Korean rates matter, 미국이 우리보다 금리 높으면 돈 빠져나가, 한국은 왜 미국 눈치 보고 금리 못 내려, does it matter that us rates are above korea's]
  ko: 미국 금리가 한국보다 높으면 달러를 들고 있는 쪽이 이자를 더 받아, 원화에 약세 압력이 돼요. 환헤지 상품의 비용도 그 차이만큼 늘어요. 다만 환율은 수출과 해외 투자에도 좌우돼서, 금리차만으로 돈이 빠져나가지는 않아요.
  en: When US rates exceed Korea's, dollars earn more, which weighs on the won. Hedged funds cost about that gap too. But exports and investment abroad also move the currency, so the gap alone does not drive money out.

won_and_stocks:
  asked_as: [currency and stocks, 원화와 주가]
  examples: [환율 오르면 주식에 좋아 나빠, 원화 약세면 수출주 외국인은 어떻게 돼, is a weak won good or bad for stocks, 환율 급등은 국내 증시에 악재야, 환율 내리면 내 미국 주식은 손해야, what does a stronger won do to my US shares, 환율 오르면 외국인 왜 나가, 원화 약세면 수출주 좋은 거 맞아, 환율 1500 가면 국장 망함, 달러 내리면 내 미국 주식은 손해야, 고환율이 주식에 호재임 악재임, 환율이랑 코스피 반대로 가는 이유, is a weak won bad for korean stocks, who gains when the dollar is strong]
  see: [fx_gain, hedging]
  ko: 환율이 오른다는 건 원화가 약해진다는 뜻이에요. 가진 미국 주식의 원화 가치는 늘고 수출 기업의 이익에도 보탬이 되지만, 외국인은 환차손 때문에 한국 주식을 팔기도 해요. 환율이 내리면 반대예요.
  en: A higher USD/KRW means a weaker won. Your US shares are then worth more in won and exporters earn more, but foreigners lose on the currency and may sell Korean shares. A stronger won does the reverse.

exchange_timing:
  asked_as: [when to exchange, 환전 타이밍]
  examples: [환율 높을 때 미국 주식 사면 손해야, 달러 지금 바꿀까 기다릴까, should I wait for a better exchange rate to buy dollars, 환율 높을 때 미국 주식 사도 되나, 달러 떨어지길 기다렸다 환전할까, 환전은 언제 하는 게 이득, 지금 바꾸면 환율 꼭지에 물리는 거 아님, 달러 나눠서 사두는 게 나아, 환율 비싸서 미장 들어가기 겁나, should i wait for a better exchange rate, is it dumb to buy dollars this high]
  see: [hedging]
  ko: 환율이 어디로 갈지는 아무도 몰라요. 1,450원에 바꿨는데 1,305원이 되면, 주가가 그대로여도 원화로 10% 손해예요. 반대로 위기 때는 환율이 올라 주가 하락을 덜어 준 적이 많아요. 이 위험을 줄이려고 나눠서 환전하거나 환헤지 상품을 섞기도 해요.
  en: Nobody knows where the exchange rate will go. Convert at 1,450 and see 1,305, and you lose 10% in won on an unchanged stock. In crises, though, a rising dollar has often softened falls. Some convert in parts, or mix in hedged funds, to lessen the risk.

dollar_index:
  asked_as: [dollar index, dxy, 달러 인덱스]
  examples: [환율은 뭐 때문에 오르내리는 거야, what drives the value of the won and dollar, 원화는 왜 약해지는 거야 원리, 환율은 왜 자꾸 오르는 거야, 원화만 왜 이렇게 약해, 서학개미 때문에 환율 오른다는 거 맞아, 달러 값은 뭐로 정해져, why is the won so weak, what drives the exchange rate]
  ko: 환율은 달러를 사려는 쪽과 팔려는 쪽의 힘으로 정해져요. 수출 대금과 외국인의 국내 투자는 원화를 강하게, 수입과 해외 투자, 높은 미국 금리, 불안 심리는 약하게 해요. 달러 인덱스는 유로와 엔 등 여섯 통화에 대한 달러의 값이고 원화는 들어 있지 않아요. 그래서 둘은 따로 움직이기도 해요.
  en: An exchange rate is set by the demand for dollars and their supply. Exports and foreign buying lift the won, while imports, investing abroad, high US rates and fear weaken it. The dollar index measures the dollar against six currencies, and the won is not one. So the two can part.

cpi:
  asked_as: [cpi, pce, ppi, inflation, 소비자 물가 지수, 인플레이션]
  examples: [물가 지표가 주식에 왜 중요해, why do markets care about inflation numbers, 물가 지표가 주식이랑 뭔 상관, 소비자물가 높게 나오면 왜 빠져, 근원 물가는 또 뭐임, 인플레 심하면 주식에 안 좋아, 물가 발표가 왜 중요해, why do inflation numbers move markets, what does a hot print mean]
  broad: true
  ko: CPI는 소비자가 사는 물건과 서비스의 값이 얼마나 올랐는지를 재요. 예상보다 높으면 금리 인하가 멀어져 주식과 채권에 부담이 되곤 해요. 근원 물가는 식품과 에너지를 뺀 것이고, PPI는 생산자 가격이에요. 연준의 2% 목표는 PCE 물가 기준이에요.
  en: The CPI measures the rise in consumer prices. A figure above forecasts puts off rate cuts, and tends to weigh on stocks and bonds. Core inflation omits food and energy, and the PPI tracks producers' prices. The Fed's 2% goal is for the PCE index.

tariffs:
  asked_as: [tariff, 관세]
  examples: [관세 올리면 주식에 왜 안 좋아 누가 내, how do tariffs hit Korean exporters, 트럼프 관세가 자동차 반도체에 무슨 영향, 트럼프가 세금 매기면 현대차는 왜 빠져, 관세는 결국 누가 내는 거임, 무역전쟁 나면 주식 어떻게 돼, 수입품에 25프로 때리면 뭐가 문제, how do import duties hit exporters, why does a trade war hurt stocks]
  broad: true
  ko: 관세는 수입품에 매기는 세금으로, 수입하는 회사가 내고 그 부담을 수출 기업과 소비자가 나눠 져요. 자동차나 철강처럼 미국 수출이 많은 회사는 값을 올리거나 이익을 줄여야 해요. 현지 공장이 많을수록 타격이 작아요. 물가를 올려 금리 인하를 늦출 수도 있어요. 세율은 자주 바뀌어서 지금 값은 제가 확인하지 못해요.
  en: A tariff is a tax on imports, paid by the importer and shared with exporters and consumers. Firms that ship much to the US, as in cars and steel, must raise prices or earn less. Local plants soften the blow. Tariffs can also lift inflation and delay rate cuts. The rates change often, and I cannot confirm today's.

recession:
  asked_as: [recession, stagflation, soft landing, 경기 침체, 스태그플레이션, 연착륙]
  examples: [경기 침체 오면 주식은 어떻게 돼, what happens to stocks in a downturn, 불황에는 주식 어떻게 되나, 불황 오면 주식 얼마나 빠져, 경기 안 좋다는데 주가는 왜 올라, r의 공포가 뭐임, 스태그플레이션 오면 어떻게 돼, economy is bad so why is the market up]
  broad: true
  ko: 경기 침체는 생산과 고용이 넓게 줄어드는 시기로, 기업 이익이 줄어 주가도 크게 내린 적이 많아요. 주가는 대개 침체보다 먼저 내리고 끝나기 전에 돌아서서, 확인하고 움직이면 늦곤 해요. 침체 없이 물가를 잡으면 연착륙, 불황과 고물가가 함께 오면 스태그플레이션이에요.
  en: A recession is a broad fall in output and jobs, and shrinking profits have often brought large falls in stocks. Prices tend to drop before it starts and turn before it ends, so acting on confirmation is often late. Taming inflation without one is a soft landing, and a slump with inflation is stagflation.

growth_figures:
  asked_as: [gdp, pmi, ism, 국내 총생산, 구매 관리자 지수]
  examples: [pmi 50 넘으면 무슨 뜻, what do growth indicators tell investors, 성장률 발표가 주가에 중요해, 제조업 지수 50 밑이면 나쁜 거야, what does a pmi under 50 tell you]
  broad: true
  ko: GDP는 한 나라가 생산한 가치의 합으로 분기마다 나와요. PMI는 기업 구매 담당자에게 물은 월간 지수로, 50을 넘으면 확장, 밑돌면 위축이에요. 주가는 앞날을 먼저 반영해서, 성장률이 높은 해에 꼭 오르지는 않아요.
  en: GDP is the value of all that a country produces, given quarterly. A PMI is a monthly survey of purchasing managers, where over 50 means expansion. Stocks look ahead, so they need not rise in a year of strong growth.

oil_and_stocks:
  asked_as: [oil and stocks, 유가와 주가]
  examples: [유가 오르면 어떤 업종이 좋고 나빠, how does the oil price affect stocks, 기름값 오르면 어떤 주식이 타격, 중동 전쟁 나면 국장 왜 빠져, who is hurt by expensive crude]
  ko: 한국은 원유를 거의 다 수입해서, 유가가 오르면 물가와 무역수지, 원화에 부담이 돼요. 항공과 화학, 전력은 비용이 늘고, 정유는 재고 이익을 보곤 해요. 경기가 좋아 오를 때보다 공급이 막혀 오를 때 증시에 더 나빴어요.
  en: Korea imports nearly all its oil, so a rise weighs on prices, trade and the won. Airlines, chemicals and power pay more, while refiners often gain on inventory. Rises from lost supply have hurt stocks more than rises from strong demand.

us_and_korea:
  asked_as: [decoupling, 디커플링, 동조화, 필라델피아 반도체 지수]
  examples: [미국장 떨어지면 국장도 왜 따라 떨어져, why does Korea follow Wall Street, 미장 오르면 담날 국장도 올라, 한국은 왜 미국 눈치만 봐, 나스닥 빠지면 코스피 따라 빠지는 이유, 엔비디아 내리면 왜 하닉도 내려, 내릴 때만 같이 내리는 거 같은데, 커플링 디커플링이 뭐임, does korea just follow wall street, why does the kospi copy the us overnight]
  ko: 한국은 수출과 반도체, 외국인 자금의 비중이 커서 미국 증시를 따라가는 날이 많아요. 특히 미국 상장 반도체 30종목을 담은 필라델피아 반도체 지수의 영향을 받아요. 간밤의 움직임은 대부분 시가에 바로 반영돼서, 보고 나서 사고팔아 이익을 내기는 어려워요. 따로 움직이는 것은 디커플링이라고 해요.
  en: Korea often follows the US, since it leans on exports, chips and foreign money. The Philadelphia index of 30 US-listed chip stocks matters most. The night's move is mostly in the opening price, so it is hard to trade on. Moving apart is called decoupling.

bubble:
  asked_as: [bubble, 버블, 거품]
  examples: [버블인지 어떻게 알아 닷컴 때는 어땠어, how can you tell a bubble, 다들 주식 얘기하면 고점 신호야, is AI a bubble like the dotcom era, ai 거품 터지는 거 아냐, 2000년 it 버블이랑 비슷해, 지금 과열인지 어떻게 알아, 거품 꺼지면 얼마나 빠져, 다들 주식 얘기하면 끝물이라던데, is this dot com all over again, how can you tell a mania from a boom]
  broad: true
  ko: 버블은 이익으로 설명하기 어려운 값이 더 오를 거라는 기대만으로 유지되는 상태이고, 터진 뒤에야 확실해져요. 높은 밸류에이션, 빚투와 상장의 급증이 흔한 징후지만 시기는 알려 주지 못해요. 닷컴 때는 인터넷이 실제로 세상을 바꿨는데도 나스닥이 약 78% 내렸고, 회복에 15년이 걸렸어요.
  en: A bubble is a price held up by hope of further rises more than by profits, and is certain only afterwards. High valuations and surges in borrowing and listings are common signs, but give no date. The internet did change the world, yet the Nasdaq fell about 78% from 2000 and took 15 years to recover.

shutdown:
  asked_as: [government shutdown, debt ceiling, 셧다운, 부채 한도]
  examples: [미국 정부 셧다운되면 주식은, does a government shutdown matter for stocks, 미국 정부 문 닫으면 증시도 쉬어, 예산안 통과 안 되면 주가 빠져, does the us government closing hurt stocks]
  ko: 셧다운은 미국 의회가 예산을 못 정해 정부 업무 일부가 멈추는 거예요. 증시는 그대로 열리고 과거의 영향은 대체로 작았지만, 경제 지표 발표가 밀려요. 부채 한도는 정부가 빌릴 수 있는 돈의 상한으로, 못 올리면 국채 상환이 걸려 더 큰 문제예요.
  en: In a shutdown, part of the US government stops because Congress has passed no budget. Markets stay open and past effects were mostly small, but economic releases are delayed. The debt ceiling caps borrowing, and failing to raise it is graver, since it threatens Treasury payments.

yield_curve:
  asked_as: [yield curve, inverted yield curve, 장단기 금리차, 금리 역전, 수익률 곡선]
  examples: [금리 역전되면 침체 오나, does an inversion mean recession, 장단기 금리 뒤집히면 침체 와, 단기 금리가 더 높은 게 왜 문제, short yields above long ones is that bad]
  ko: 보통은 만기가 길수록 금리가 높아요. 단기 금리가 더 높아지는 역전은 시장이 경기 둔화와 금리 인하를 예상한다는 뜻으로, 침체에 앞선 적이 많았지만 시기는 알려 주지 못해요.
  en: Longer bonds usually yield more. When short ones do, the curve is inverted, and the market expects a slowdown and cuts. That has often come before a recession, but does not say when.

quantitative_easing:
  asked_as: [quantitative easing, quantitative tightening, tapering, hawkish, dovish, dot plot, 양적 완화, 양적 긴축, 테이퍼링, 매파, 비둘기파, 점도표]
  examples: [중앙은행이 돈 푼다는 게 뭐야, what do hawks and doves want, 연준이 돈 푼다는 게 뭔 말, 매파 비둘기파가 뭐임, what does hawkish mean]
  ko: 양적완화는 중앙은행이 채권을 사서 돈을 푸는 것이고, 양적긴축은 그 반대예요. 물가를 잡으려 높은 금리를 원하면 매파, 경기를 위해 낮은 금리를 원하면 비둘기파라고 해요. 점도표는 연준 위원들의 금리 전망을 점으로 찍은 표예요.
  en: Quantitative easing is a central bank buying bonds to add money, and tightening the reverse. Hawks want higher rates to curb prices, and doves lower ones to help growth. The dot plot shows each Fed member's forecast for rates.

jobs_report:
  asked_as: [nonfarm payrolls, payrolls, jobs report, 비농업 고용, 고용 지표, 고용 보고서]
  examples: [고용이 좋은데 왜 주가는 내려, why do job numbers move markets, 고용 좋은데 왜 주가는 빠져, 실업률 발표가 왜 중요, why is good jobs news bad for stocks]
  broad: true
  ko: 미국 고용보고서는 한 달 동안 늘어난 일자리 수와 실업률로, 보통 매달 첫 금요일에 나와요. 예상보다 강하면 금리 인하 기대가 줄고 약하면 경기 걱정이 커져서, 숫자 자체보다 예상과의 차이가 시장을 움직여요.
  en: The US jobs report gives the month's new jobs and the unemployment rate, usually on its first Friday. A strong one dims hopes of rate cuts and a weak one raises fears for growth, so the gap from the forecast is what moves markets.

carry_trade:
  asked_as: [carry trade, 엔 캐리, 캐리 트레이드]
  examples: [엔화 오르면 왜 증시가 빠져, why does a stronger yen hurt stocks, 일본 금리 올리면 왜 전 세계가 빠져, 엔화 청산 공포가 뭐임, why does a stronger yen crash markets]
  ko: 엔 캐리 트레이드는 금리가 낮은 엔화를 빌려 다른 나라 자산에 투자하는 거예요. 엔화가 갑자기 강해지면 빚을 갚으려는 매도가 몰려, 일본 주식이 없어도 함께 떨어질 수 있어요. 2024년 8월 초의 급락이 그 예로 꼽혀요. 엔화 시세는 제게 없어요.
  en: The yen carry trade is borrowing cheap yen to invest elsewhere. When the yen jumps, borrowers sell whatever they hold to repay, so markets fall far from Japan, as in early August 2024. I have no prices for the yen.
