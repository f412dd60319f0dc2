# How HAMA works. queries/lexicon.py says what each field is for.

buy_score:
  asked_as: [buy score, 매수 점수, 신뢰도]
  examples: [점수는 어떻게 매기는 거야, how is your score calculated, 매수 매도 판단은 어떤 원리로 내려, how does your research reach a verdict, 7점이면 사라는 뜻이야, 그 점수 믿어도 돼, 몇 점부터 매수 의견이야, 점수에 뭐가 들어가, what goes into the rating out of ten, does a high score mean it will rise]
  see: [target_price]
  ko: HAMA의 매수 점수는 차트 35%, 가치와 실적 25%, 수급 20%, 뉴스 20%를 합쳐 10점 만점으로 낸 값이에요. 7점 이상은 매수, 4점 이하는 매도, 그 사이는 보유예요. 자료가 빠지거나 서로 엇갈리면 신뢰도가 낮아져요. 지금의 근거를 요약한 것이지 예측은 아니에요.
  en: HAMA's buy score, out of 10, weighs the chart 35%, value and earnings 25%, flows 20% and news 20%. Seven or more is a buy, four or less a sell, and between is a hold. Missing or conflicting evidence lowers the confidence. It sums up the evidence, and forecasts nothing.

approval:
  asked_as: [approval card, 승인 카드]
  examples: [내 승인 없이 마음대로 주문하는 거 아냐, can you trade without asking me, 주문할 때 승인 절차는 어떻게 돌아가, how does order approval work, 내가 자는 사이에 막 사는 거 아니지, 채팅으로 사라고 하면 바로 체결돼, 실수로 말하면 주문 나가, will you place orders on your own]
  see: [levels]
  ko: HAMA의 주문은 모두 카드로 먼저 만들어지고, 카드에 보인 그대로만 실행돼요. 채팅에 쓴 말로는 승인되지 않아요. 파일럿 단계를 직접 고른 경우에만, 정해 둔 한도 안의 위험 낮은 주문이 자동 승인돼요.
  en: Every order in HAMA starts as a card, and only what the card shows is executed. Words typed in chat never approve it. Only if you choose the Pilot level are low-risk orders within your caps approved for you.

broker_differences:
  asked_as: [why my broker differs, 증권사 앱과의 차이]
  examples: [증권사 앱이랑 수익률 평단 숫자가 왜 달라, why does my broker app show a different number, 앱마다 수익률 숫자가 여기랑 달라, 토스에선 플러스인데 여긴 왜 마이너스, mts랑 금액이 안 맞아, 키움 평단이랑 다르게 나오는데, 어느 쪽 숫자가 맞는 거야 앱이랑 다름, your numbers dont match my broker, my app shows a different gain]
  see: [cost_method]
  ko: HAMA의 수익률은 산 날의 환율로 바꾼 원화 원가 기준이고, 분할은 수량과 평단에 반영해요. 증권사 앱은 달러 기준이거나, 매도 비용을 미리 빼거나, 선입선출을 쓰거나, 시간외 가격을 써서 다를 수 있어요. 저는 앱의 숫자를 볼 수 없으니 수량과 평단부터 맞춰 보세요.
  en: HAMA measures gains in won, against cost at each purchase's exchange rate, and allows for splits. A broker's app may show dollars, deduct selling costs, use FIFO or take after-hours prices. I cannot see its figures, so compare the quantity and average cost first.

levels:
  asked_as: [copilot, pilot, advisor, intervention level, 코파일럿, 파일럿, 어드바이저, 개입 수준]
  examples: [자동 매매 단계 차이, how do the automation levels differ, 알아서 사고팔게 할 수도 있어, 파일럿으로 바꾸면 뭐가 달라져, how much can you do automatically]
  broad: true
  ko: 개입 수준은 HAMA가 어디까지 알아서 할지를 정해요. 파일럿은 위험이 낮고 한도 안인 주문을 스스로 승인하고, 코파일럿은 준비한 뒤 늘 물어보고, 어드바이저는 부탁받은 것만 준비해 주문마다 물어봐요.
  en: The intervention level sets how much HAMA does by itself. Pilot approves low-risk orders within your caps, Copilot prepares and always asks, and Advisor prepares only what you ask for and has you tick each order.

paper_trading:
  asked_as: [paper trading, paper account, 모의 투자, 모의 계좌]
  examples: [가짜 돈으로 연습, practise with fake money, 이거 진짜 돈 나가는 거야, 실제 돈 없이 해볼 수 있어, is this real money or a simulation]
  broad: true
  ko: 모의 투자는 가상의 돈으로 하는 연습이에요. 수수료와 세금은 실제처럼 계산하지만 증권사로 주문이 나가지 않아요.
  en: Paper trading is practice with pretend money. Fees and tax are worked out as for real trades, but no order goes to a broker.

hama_return:
  asked_as: [time weighted, money weighted, 시간 가중, 금액 가중]
  examples: [수익률은 어떻게 계산한 거야, 돈 더 넣으면 수익률도 올라가, 입금 출금은 수익률에서 빼고 계산해, 수익률은 플러스인데 금액은 왜 마이너스, 이 수익률에 배당이랑 수수료 포함이야, 원금 대비 수익률이랑 왜 달라, how do you calculate my return, do deposits count as gains, does that return include dividends and fees]
  see: [broker_differences, realised]
  ko: HAMA의 계좌 수익률은 하루하루의 변화를 이어 곱한 시간가중 수익률이라, 입금과 출금은 수익으로 치지 않아요. 원화 기준이고, 기록된 배당과 비용이 들어가요. 100만 원이 두 배가 된 뒤 800만 원을 더 넣고 20% 내리면, 수익률은 +60%인데 돈은 100만 원 잃은 거예요. 언제 얼마를 넣었는지까지 반영한 것은 금액가중 수익률이에요.
  en: HAMA's account return is time-weighted. It chains each day's change, so paying in or taking out is no gain. It is in won, and includes recorded dividends and costs. If ₩1M doubles, you add ₩8M and all falls 20%, the return is +60% although you lost ₩1M. The money-weighted return also counts when and how much you paid in.

hama_prices:
  asked_as: [price basis, 시세 기준]
  examples: [여기 가격은 시간외도 포함이야, 프리장 애프터 시세도 반영돼, 이 시세는 정규장 기준이야, nxt 가격도 나오는 거야, 앱에선 움직이는데 여기 가격은 왜 그대로야, 이거 실시간 시세 맞아, does that price include after hours, do you show premarket quotes, are your quotes live or delayed]
  see: [broker_differences, nextrade]
  ko: HAMA의 시세는 정규장 기준이에요. 미국의 프리마켓과 애프터마켓, 국내 시간외 거래와 넥스트레이드의 가격은 들어가지 않아서, 장이 닫힌 동안에는 증권사 앱과 다를 수 있어요. 장중에도 자료를 주는 곳에 따라 늦을 수 있어요.
  en: HAMA's prices are from the regular session. They leave out US pre-market and after-hours trading, Korean off-hours trading and Nextrade, so they can differ from a broker's app while the market is closed. During the session they may be delayed, depending on the source.
