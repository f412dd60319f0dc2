# How HAMA works. queries/lexicon.py says what each field is for.

buy_score:
  asked_as: [buy score, 매수 점수, 신뢰도]
  examples: [점수는 어떻게 매기는 거야, how is your score calculated, 매수 매도 판단은 어떤 원리로 내려, how does your research reach a verdict]
  see: [target_price]
  ko: HAMA의 매수 점수는 차트 35%, 가치와 실적 25%, 수급 20%, 뉴스 20%를 합쳐 10점 만점으로 낸 값이에요. 7점 이상은 매수, 4점 이하는 매도, 그 사이는 보유예요. 자료가 빠지거나 서로 엇갈리면 신뢰도가 낮아져요. 지금의 근거를 요약한 것이지 예측은 아니에요.
  en: HAMA's buy score, out of 10, weighs the chart 35%, value and earnings 25%, flows 20% and news 20%. Seven or more is a buy, four or less a sell, and between is a hold. Missing or conflicting evidence lowers the confidence. It sums up the evidence, and forecasts nothing.

approval:
  asked_as: [approval card, 승인 카드]
  examples: [내 승인 없이 마음대로 주문하는 거 아냐, can you trade without asking me, 주문할 때 승인 절차는 어떻게 돌아가, how does order approval work]
  see: [levels]
  ko: HAMA의 주문은 모두 카드로 먼저 만들어지고, 카드에 보인 그대로만 실행돼요. 채팅에 쓴 말로는 승인되지 않아요. 파일럿 단계를 직접 고른 경우에만, 정해 둔 한도 안의 위험 낮은 주문이 자동 승인돼요.
  en: Every order in HAMA starts as a card, and only what the card shows is executed. Words typed in chat never approve it. Only if you choose the Pilot level are low-risk orders within your caps approved for you.

broker_differences:
  asked_as: [why my broker differs, 증권사 앱과의 차이]
  examples: [증권사 앱이랑 수익률 평단 숫자가 왜 달라, why does my broker app show a different number, 앱마다 수익률 숫자가 여기랑 달라]
  see: [cost_method]
  ko: HAMA의 수익률은 산 날의 환율로 바꾼 원화 원가 기준이고, 분할은 수량과 평단에 반영해요. 증권사 앱은 달러 기준이거나, 매도 비용을 미리 빼거나, 선입선출을 쓰거나, 시간외 가격을 써서 다를 수 있어요. 저는 앱의 숫자를 볼 수 없으니 수량과 평단부터 맞춰 보세요.
  en: HAMA measures gains in won, against cost at each purchase's exchange rate, and allows for splits. A broker's app may show dollars, deduct selling costs, use FIFO or take after-hours prices. I cannot see its figures, so compare the quantity and average cost first.

levels:
  asked_as: [copilot, pilot, advisor, intervention level, 코파일럿, 파일럿, 어드바이저, 개입 수준]
  examples: [자동 매매 단계 차이, how do the automation levels differ]
  broad: true
  ko: 개입 수준은 HAMA가 어디까지 알아서 할지를 정해요. 파일럿은 위험이 낮고 한도 안인 주문을 스스로 승인하고, 코파일럿은 준비한 뒤 늘 물어보고, 어드바이저는 부탁받은 것만 준비해 주문마다 물어봐요.
  en: The intervention level sets how much HAMA does by itself. Pilot approves low-risk orders within your caps, Copilot prepares and always asks, and Advisor prepares only what you ask for and has you tick each order.

paper_trading:
  asked_as: [paper trading, paper account, 모의 투자, 모의 계좌]
  examples: [가짜 돈으로 연습, practise with fake money]
  broad: true
  ko: 모의 투자는 가상의 돈으로 하는 연습이에요. 수수료와 세금은 실제처럼 계산하지만 증권사로 주문이 나가지 않아요.
  en: Paper trading is practice with pretend money. Fees and tax are worked out as for real trades, but no order goes to a broker.
