# How people invest, and what goes wrong. queries/lexicon.py says what each field is for.

averaging_down:
  asked_as: [averaging down, average down, 물타기, 불타기]
  examples: [물타기 하는 게 좋은 방법이야, 떨어질 때 더 사서 평단 낮추면 이득인가, is buying more of a loser a good idea, 계속 물타도 되는 거야, 물타기랑 손절 중 뭐가 맞아, does averaging down work, 물 타도 되나, 빠질 때 더 사면 본전 빨리 와, 평단 낮추는 게 의미 있어, 물린 거 추매하는 게 맞아, 떨어지는 칼날 잡지 말라는 이유, 오를 때 더 사는 건 어때, is buying more of a loser smart, does lowering my average actually help]
  broad: true
  ko: 물타기는 내린 주식을 더 사서 평단을 낮추는 거예요. 10만 원에 10주, 8만 원에 10주를 사면 평단은 9만 원이에요. 손실 금액은 그대로이고 걸린 돈은 늘어나니, 처음 보는 종목이어도 지금 살지를 따져 보세요. 오를 때 더 사는 것은 불타기라고 해요.
  en: Averaging down is buying more after a fall. Ten shares at 100 and ten at 80 average 90. The loss in money is unchanged and more is at stake, so ask whether you would buy it today if you held none.

stop_loss:
  asked_as: [stop loss, stop price, 손절가, 손절매, 손절]
  examples: [손절은 보통 몇 프로에서 해, 손절 기준 어떻게 잡아, how should I set a stop rule, 손절을 꼭 해야 해 버티면 안 돼, are stop losses a good idea, 손절은 몇 퍼에서 해, 존버가 답이야 손절이 답이야, 마이너스 몇이면 포기해야 돼, 자르고 나면 꼭 오르던데, 장기 투자도 손절해야 됨, when should people cut a loser, do stop losses really work]
  broad: true
  ko: 모두에게 맞는 손절선은 없고, 흔히 쓰는 −7~−10%도 관행일 뿐이에요. 한 번에 잃어도 되는 돈을 먼저 정하고 수량을 맞추거나, 산 이유가 깨지면 파는 방법이 많이 쓰여요. 평소 출렁임보다 좁게 잡으면 자주 털리고, 가격이 건너뛰면 정한 값보다 낮게 팔려요. HAMA의 보고서에 나오는 손절가는 참고 가격이지 주문이 아니에요.
  en: No stop suits everyone, and the usual 7% to 10% is only a custom. Many decide first how much they can lose and size the position to it, or sell when their reason for buying fails. A stop inside the stock's normal swings is hit often, and a gap can sell you out below it. The stop in a HAMA report is a reference price, not an order.

taking_profit:
  asked_as: [trailing stop, house money, 트레일링 스탑, 분할 매도]
  examples: [수익 나면 언제 팔아야 해 익절 기준, 원금만 빼고 나머지 두는 방법, how do people decide when to take profits, when should I sell a winner, 익절은 몇 프로에서 하는 게 좋아, 수익 나면 언제 팔아야 돼, 몇 퍼 먹고 나오는 게 좋아, 팔면 더 오를까 봐 못 팔겠어, 원금만 빼고 나머지 두는 건 어때, 익절 타이밍 잡는 법, 반만 파는 것도 방법이야, how do i know when to sell a winner, should people lock in gains or let them run]
  ko: 꼭대기를 아는 방법은 없어서 미리 정한 규칙을 많이 써요. 목표 비중을 넘은 만큼 덜기, 몇 번에 나눠 팔기, 고점에서 일정 비율 내리면 팔기(트레일링 스탑)가 흔해요. 원금만 빼면 마음은 편하지만 남은 주식도 똑같이 내 돈이에요. 해외주식은 일부만 팔아도 그 부분의 이익에 양도세가 붙어요.
  en: Nobody can pick the top, so many use a rule set in advance. Common ones are trimming to a target weight, selling in parts, and selling after a set fall from the high. Taking out your stake eases the mind, but what remains is just as much your money. A partial sale of overseas shares is taxed on its share of the gain.

loss_arithmetic:
  asked_as: [recovering a loss, 손실 복구, 매몰 비용]
  examples: [반토막 나면 몇 프로 올라야 본전이야, 존버하면 언젠가 회복하나, do stocks always come back if I hold on, 40프로 빠졌으면 40프로 오르면 본전 아냐, how much must it rise to recover a 50% loss, 30퍼 빠지면 몇 퍼 올라야 원금, 내린 만큼 올랐는데 왜 아직 손해, 본전 오면 팔려고 기다리는 거 바보야, 반토막 복구하려면 두 배 가야 돼, 10프로 빠지고 10프로 오르면 제자리 아냐, down 40 how much to get back to even, why does it take more to recover than i lost]
  ko: 잃은 비율보다 더 올라야 본전이에요. 10% 손실은 11%, 30%는 43%, 50%는 100%가 올라야 해요. 넓은 지수는 대개 회복했지만 10년 넘게 걸린 적도 있고, 개별 종목은 끝내 못 돌아오기도 해요. 내가 산 가격은 앞으로의 주가와 상관이 없어요.
  en: It takes a larger rise to undo a fall. A 10% loss needs 11%, 30% needs 43% and 50% needs 100%. Broad indices have mostly recovered, at times after more than a decade, but single stocks may never. What you paid has no bearing on where the price goes.

regular_buying:
  asked_as: [dollar cost averaging, dca, lump sum, 적립식, 거치식, 분할 매수]
  examples: [한 번에 넣을까 나눠서 넣을까, 목돈 몰아서 사는 거랑 매달 쪼개 사는 거, should I invest all at once or spread it out, 적립식은 매일 매주 매달 중 뭐가 나아, lump sum or monthly buying, 매달 조금씩 사는 게 진짜 나아, 목돈 몰빵 vs 나눠 사기, 매일 모으기랑 매월 모으기 차이 있어, 월급날마다 기계적으로 사면 돼, 몇 번에 나눠 들어가는 게 좋아, 적금처럼 주식 사는 거 어때, all in now or drip it in, does dollar cost averaging beat a lump sum]
  broad: true
  ko: 적립식은 같은 금액을 정기적으로 사서, 쌀 때 많이 비쌀 때 적게 사게 되는 방법이에요. 꾸준히 오르는 장에서는 한 번에 넣는 거치식이 더 벌지만, 고점에 몰아 살 위험은 적립식이 작아요.
  en: Dollar-cost averaging invests the same sum at intervals, so you buy more shares when they are cheap. In a rising market a lump sum earns more, but spreading it lowers the risk of buying everything at a peak.

rebalancing:
  asked_as: [rebalancing, rebalance, 리밸런싱]
  examples: [리밸런싱 얼마나 자주 해, 비중 다시 맞추는 주기, how often should I rebalance, 비중 조절은 1년에 몇 번, 비중 틀어지면 다시 맞춰야 돼, 오른 거 팔아서 내린 거 사는 게 맞아, 비율 조정은 얼마나 자주, 리벨런싱 꼭 해야 함, 안 팔고 새 돈으로 비중 맞춰도 돼, how often should i reset my weights, why trim winners to buy losers]
  broad: true
  ko: 리밸런싱은 달라진 비중을 처음 정한 대로 되돌리는 것으로, 한 해 한두 번이나 목표에서 5%p쯤 벗어날 때 하는 사람이 많아요. 수익을 늘리기보다 위험을 일정하게 두려는 것이라, 더 자주 한다고 나아지지는 않아요. 새로 넣는 돈으로 모자란 쪽을 사거나 ISA와 연금 안에서 하면 세금이 덜 들어요.
  en: Rebalancing restores your chosen weights, commonly once or twice a year or on a drift of about five points. It steadies risk more than it adds return, so doing it more often gains little. Using new money, or trading inside an ISA or pension, keeps the tax down.

diversification:
  asked_as: [diversification, hhi, 분산 투자, 집중도]
  examples: [종목은 몇 개 정도 들고 있는 게 적당해, 한 종목에 몰빵하면 안 되는 이유, how many stocks should I own, is thirty stocks too many, 한 종목 비중은 몇 프로까지가 적당해, how big should one position be, 종목 수가 너무 많은가, 한 종목 몰빵하면 안 돼, 몇 종목이 적당해, 한 종목에 몇 프로까지 괜찮아, 계란 한 바구니 얘기가 뭐야, 종목 많으면 분산된 거 아냐, 너무 많이 들고 있어도 문제야, how many stocks is enough, how much in one name is too much]
  broad: true
  ko: 정답은 없지만, 업종이 다른 20~30종목이면 한 회사에서 오는 위험의 상당 부분이 줄어든다고 알려져 있어요. 같은 업종 열 개는 한 종목처럼 움직여서, 개수보다 서로 다른지가 중요해요. 넓은 지수 ETF는 하나로도 수백 종목이에요. 비중 30%인 종목이 반토막 나면 전체의 15%를 잃고, 시장 전체의 하락은 분산으로도 못 피해요.
  en: There is no right number, but 20 to 30 stocks across industries remove much of the risk from any one company. Ten in one industry move as one, so difference matters more than count. One broad ETF holds hundreds. A 30% position that halves costs you 15%, and no spread avoids a fall of the whole market.

home_bias:
  asked_as: [home bias, asset allocation, 자국 편향, 자산 배분]
  examples: [국장 미장 비율은 어느 정도가 적당해, 주식 채권 비중 어떻게 나눠, what is a sensible split between Korea and the US, 국장 미장 비율 어떻게 가져가, 미국에만 올인해도 돼, 주식 채권 몇 대 몇이 좋아, 국장 탈출은 지능순이라는데 맞아, 나이에 맞는 주식 비중, how should i split korea and the us, is 60 40 still a thing]
  see: [diversification, rebalancing]
  ko: 모두에게 맞는 비율은 없어요. 월급과 집이 원화에 묶여 있다면 해외 자산이 그 쏠림을 덜어 주고, 몇 년 안에 쓸 돈은 원화 현금이나 단기채가 맞아요. 한 종목 10~20%, 한 업종 30% 안팎을 상한으로 삼는 사람이 많아요. “전략 짜줘”라고 하면 성향에 맞춘 비중을 제안해요.
  en: No split suits everyone. If your pay and home are in won, foreign assets offset that, while money needed within a few years belongs in won cash or short bonds. Many cap one stock at 10% to 20% and one sector near 30%. Say “Build me a strategy” for weights that fit your profile.

emergency_fund:
  asked_as: [emergency fund, 비상금]
  examples: [비상금 얼마나 남겨둬야 해, 생활비 몇 달 치는 빼놔야 돼, 월급 전부 투자해도 되나, 혹시 모를 돈은 얼마 남겨, how big should a rainy day fund be]
  see: [cash_fund]
  ko: 생활비 3~6개월 치는 투자와 따로 두는 것이 흔한 기준이고, 수입이 고르지 않으면 더 잡아요. 급한 일이 생겼을 때 내린 주식을 팔지 않으려는 돈이라, 파킹통장처럼 바로 꺼낼 수 있는 곳에 둬요.
  en: A common rule keeps three to six months of spending apart from investments, and more if income is uneven. It saves you from selling fallen shares in a pinch, so it is kept where it can be drawn at once.

short_horizon:
  asked_as: [time horizon, 투자 기간과 위험]
  examples: [내년에 쓸 전세금 결혼 자금 주식에 넣어도 돼, can I invest my house deposit that I need next year, 2년 뒤 결혼 집 살 돈을 지수 etf에 넣어둬도 될까, is the stock market ok for money I need in two years, 2년 뒤 집 살 돈 주식에 넣어도 돼, 전세금 잠깐 굴려도 되나, 곧 쓸 돈인데 etf는 괜찮지 않아, 6개월만 투자할 건데, 등록금으로 주식해도 됨, i need this money next year can it go in stocks, is it ok to invest my house deposit]
  see: [cash_fund]
  ko: 1~3년 안에 꼭 써야 하는 돈은 주식에 두면 필요할 때 모자랄 수 있어요. 넓은 지수도 한 해에 30~50% 내린 적이 있고, 회복에는 몇 년이 걸렸어요. 그래서 날짜가 정해진 돈은 예금이나 CMA, 만기가 맞는 채권에 두는 것이 일반적이에요.
  en: Money that you must spend within one to three years may fall short if it is in stocks. Even broad indices have lost 30% to 50% in a year, and taken years to recover. So money with a date usually goes in deposits, a CMA or bonds that mature by then.

leverage:
  asked_as: [leverage, margin, margin trading, 레버리지, 신용 거래, 미수, 빚투]
  examples: [빚내서 마통으로 주식해도 돼, 대출 받아 투자하면, 신용이랑 미수 차이 이자, should I borrow money to invest, 신용대출 받아서 etf 사면 위험해, is a margin loan a bad idea, 영끌해서 주식 사도 돼, 신용 쓰면 왜 위험해, 확실한 종목이면 빚내도 되지 않아, 남의 돈으로 투자하면 어떻게 돼, 주식 담보 대출로 더 사는 거 어때, 미수 몰빵하면 어떻게 됨, is investing with borrowed money crazy, whats the worst case on margin]
  broad: true
  see: [forced_sale, leveraged_etf]
  ko: 빌린 돈은 이익과 손실을 함께 키우고, 이자는 결과와 상관없이 나가요. 내 돈만큼 빌려 샀다가 25% 내리면 내 돈의 절반을 잃어요. 신용거래는 이자가 대개 연 5~10%이고, 담보가 보통 140% 아래로 내려가면 강제로 팔려요. 미수는 2영업일 안에 갚아야 하는 외상이에요. 마이너스 통장은 강제 매도는 없지만 빚은 그대로 남아요. 나중에 값이 돌아와도, 그 전에 팔리면 손실은 돌아오지 않아요.
  en: Borrowing enlarges gains and losses alike, and the interest is due either way. Borrow as much as you have, and a 25% fall takes half of your own money. Korean margin loans mostly cost 5% to 10% a year, and are force-sold below about 140% collateral. Buying on unsettled credit must be paid in two business days. A bank overdraft forces no sale, but the debt remains. If you are sold out first, a later recovery does not undo the loss.

repay_or_invest:
  asked_as: [repay or invest, 대출 상환과 투자]
  examples: [대출 먼저 갚을까 투자할까, pay off my loan or invest, 보너스로 빚부터 갚는 게 나아, should my bonus pay off the loan or go in the market, 주담대 있는데 주식하는 게 맞아, 여윳돈으로 빚 갚을까 etf 살까, 주식 팔아서 대출 끄는 게 나아, 학자금 남았는데 투자 시작해도 돼, 중도상환이랑 투자 중 뭐가 이득, should i clear debt before investing, overpay the mortgage or buy funds]
  ko: 대출을 갚으면 그 이자율만큼을 세금도 위험도 없이 버는 셈이에요. 연 5% 대출을 두고 해외 주식에 넣는다면, 공제를 넘는 이익에 22%를 내고 나서도 5%가 남으려면 약 6.4%를 벌어야 하고 손실인 해도 있어요. 비상금과 중도상환 수수료도 함께 보세요.
  en: Repaying a loan earns its interest rate, with no tax and no risk. Against a 5% loan, overseas shares must make about 6.4% to match it after 22% tax, and some years they lose. Keep an emergency fund, and check any early repayment fee.

starting_out:
  asked_as: [getting started, 주식 입문]
  examples: [주식 처음인데 뭐부터 시작해야 해, 주린이 초보 공부 순서, 적은 돈으로도 투자할 수 있어, "I am a beginner, where do I start", 사회초년생 투자 시작하는 법, 100만원으로 처음 시작하면 뭐부터, what should a new investor learn first, 주린이인데 어디서부터 시작해, 100만원으로 처음 해보려는데, 아무것도 모르는데 뭘 공부해, 첫 주식은 뭘로 하는 게 좋아, 사회초년생 재테크 순서, 소액으로도 의미 있어, total beginner where do i begin, never invested before what first]
  see: [etf, which_account, paper_trading]
  ko: 흔한 순서는 비상금을 떼어 두고, 이자가 높은 빚을 갚고, 몇 년 안 쓸 돈으로 작게 시작하는 거예요. 넓은 지수 ETF는 몇만 원으로도 여러 회사에 나눠 담을 수 있어요. ISA는 3년을 가입일부터 세니 계좌의 차이를 먼저 알아 두면 좋아요. 30% 내려도 견딜 금액인지 따져 보고, HAMA의 모의 계좌로 연습할 수도 있어요.
  en: A common order is to set aside emergency cash, repay costly debt, and start small with money not needed for years. A broad index ETF spreads even a small sum over many companies. Learn the accounts early, since an ISA's three years run from opening. Ask whether you could bear a 30% fall, and practise in HAMA's paper account if you like.

share_price_level:
  asked_as: [share price level, penny stock, 동전주, 황제주]
  examples: [한 주에 100만원이면 비싼 주식이야, 주가가 낮은 동전주가 더 싸고 많이 오르나, is a stock with a high share price expensive, 70만원짜리가 10만원짜리 주식보다 비싼 거 아냐, is a 500 dollar stock more expensive than a 50 dollar one, 주가 낮은 게 더 오르기 쉽지 않아, 동전주는 싸니까 좋은 거 아냐, 하닉이 삼전보다 비싸니까 더 큰 회사야, 한 주 가격 높으면 고평가야, 비싼 거 1주랑 싼 거 10주 뭐가 나아, is a 5 dollar stock cheaper than a 500 dollar one, does a high share price mean expensive]
  see: [market_cap, per]
  ko: 한 주의 가격만으로는 비싼지 싼지 알 수 없어요. 같은 회사도 주식을 열 배로 쪼개면 가격은 10분의 1이 되기 때문이에요. 크기는 시가총액으로, 비싼 정도는 PER이나 PBR로 견줘요. 100만 원짜리 1주든 1,000원짜리 1,000주든 10% 오르면 똑같이 10만 원을 벌어요.
  en: A share's price alone says nothing of whether it is dear. Cut the same company into ten times the shares, and the price is a tenth. Size is market value, and dearness is measured by P/E or P/B. One share at ₩1M and a thousand at ₩1,000 earn the same on a 10% rise.

stock_tips:
  asked_as: [stock tip, pump and dump, 리딩방, 작전주, 주가 조작]
  examples: [단톡방에서 찍어주는 종목 믿어도 돼, 원금 보장에 월 수익 보장한다는데 사기야, 유튜버 추천 종목 따라 사도 되나, is this guaranteed return group a scam, 가입비 내면 급등주 알려준다는 방 믿을 만해, 리딩방 들어가도 돼, 유튜버가 찍어준 종목 믿어도 됨, 월 20프로 보장한다는데, 지인이 내부 정보라고 사래, 세력 작전주는 어떻게 알아봐, 무료 추천 문자 왔는데 사기야, a telegram group promises sure winners, should i trust a hot tip]
  see: [fraud_help, unlisted_shares]
  ko: 수익이나 원금을 보장한다는 권유는 사기로 보세요. 내일 오를 종목을 아는 사람은 없고, 추천방은 미리 사 둔 주식을 회원에게 떠넘기거나 맞힌 것만 보여주는 일이 흔해요. 개인 계좌 입금, 따로 설치하는 앱, 상장 예정 주식, 유명인 사칭이 대표적인 신호예요. 등록된 회사인지는 금융감독원 파인에서 확인하고, 상담은 1332로 해요.
  en: Treat any guarantee of returns or capital as fraud. Nobody knows what will rise tomorrow, and tip rooms often sell members what they bought earlier, or show only their hits. Payments to a personal account, a special app, pre-listing shares and a celebrity's name are the usual signs. Check the firm on the Financial Supervisory Service's FINE site, or call 1332.

fraud_help:
  asked_as: [investment fraud, 투자 사기]
  examples: [투자 사기 당한 것 같은데 어디에 신고해, 출금하려면 세금 먼저 입금하래, "I think I was scammed, what do I do", 리딩방에 돈 보냈는데 연락이 끊겼어, 출금하려면 세금 먼저 내래, 사기당한 거 같은데 어디 신고해, i think i got scammed what now]
  ko: 돈을 더 보내지 말고, 바로 경찰(112)과 송금한 은행에 알려 지급정지가 되는지 물어보세요. 출금하려면 세금이나 수수료를 먼저 내라는 말은 같은 사기의 다음 단계예요. 대화와 이체 내역을 보관하고 금융감독원(1332)에도 상담하세요. 피해금을 찾아 주겠다는 연락도 사기인 경우가 많아요.
  en: Send no more money, and at once tell the police (112) and your bank, asking whether the payment can be frozen. A demand for tax or fees before you can withdraw is the same fraud's next step. Keep the chats and transfer records, and call the Financial Supervisory Service on 1332. Offers to recover your money are often fraud too.

market_timing:
  asked_as: [market timing, 마켓 타이밍]
  examples: [사상 최고가인데 지금 들어가도 되나 조정 기다릴까, 폭락 전에 팔았다 바닥에서 다시 사면, should I wait for a dip at all time highs, is it too late to buy at a record high, 너무 올라서 무서운데 떨어질 때까지 기다리는 게 나아, 폭락장에는 다 팔아야 하나, should I sell everything before a crash, 지금 들어가면 상투야, 떨어질 때까지 기다릴까, 사상 최고가에 사도 돼, 일단 다 팔고 바닥에서 다시 살까, 바닥인지 어떻게 알아, 이미 늦은 거 아냐, should i wait for a dip, is it bad to buy at record highs]
  see: [regular_buying]
  ko: 고점과 바닥을 꾸준히 맞히는 방법은 알려져 있지 않아요. 오르는 시장에서 최고가는 자주 나오는 일이라 그것만으로는 하락 신호가 아니에요. 크게 오르는 날은 급락 직후에 몰려 있어서, 피해 있다가 함께 놓치기 쉬워요. 물론 산 직후에 크게 내릴 수도 있어서 나눠 사는 사람이 많아요.
  en: No known method picks tops and bottoms reliably. Record highs are common in a rising market, and are no signal by themselves. The best days cluster just after the worst, so those who step aside often miss them. A fall can still come right after you buy, which is why many buy in parts.

biases:
  asked_as: [fomo, loss aversion, disposition effect, 포모, 뇌동 매매, 손실 회피, 처분 효과]
  examples: [남들 다 버는데 나만 뒤처진 것 같아 조급할 때, 오른 건 빨리 팔고 떨어진 건 못 파는 심리, how do I stop panic selling and chasing, 주식 때문에 잠이 안 오고 계속 앱만 봐, I keep checking prices and feel anxious, 내가 사면 떨어지고 팔면 올라, 남들 버는 거 보면 조급해져, 주가 계속 들여다보게 돼 중독인가, 멘탈 관리 어떻게 해, 손실 난 건 왜 못 팔겠지, 뇌동매매 고치는 법, how do i stop panic selling, i keep chasing whatever is hot]
  broad: true
  ko: 사람은 같은 크기의 이익보다 손실을 더 아프게 느껴서, 오른 것은 일찍 팔고 내린 것은 오래 들기 쉬워요. 남의 수익에 쫓겨 사는 것을 포모라고 하는데, 잃은 사람은 말하지 않아 번 사람만 보여요. 사기 전에 이유와 팔 조건을 적어 두고, 하루 미뤘다 결정하는 방법이 많이 쓰여요.
  en: Losses hurt more than equal gains please, so people sell winners early and keep losers. FOMO is buying because others seem to profit, though the losers keep quiet. Many write down their reason and their exit before buying, and wait a day to decide.

day_trading:
  asked_as: [day trading, 단타, 스캘핑, 스윙 매매]
  examples: [단타로 돈 벌 수 있어 장투가 나아, 자주 사고팔면 왜 손해야, does frequent trading pay, 단타로 먹고살 수 있어, 하루 몇 프로씩 꾸준히 버는 거 가능, 단타랑 장투 뭐가 더 벌어, 스캘핑으로 돈 버는 사람 있긴 해, 전업 투자 현실, can you make a living trading daily]
  broad: true
  ko: 여러 나라의 연구에서 자주 사고파는 개인은 평균적으로 시장보다 성적이 나빴어요. 국내 주식은 한 번 사고팔 때 세금과 수수료로 0.2%가 넘게 들어, 전액을 100번 돌리면 약 20%가 비용이에요. 하루 안에 끝내면 단타, 며칠에서 몇 주면 스윙이라고 해요.
  en: Studies in many countries find that individuals who trade often trail the market on average. A round trip in a Korean stock costs over 0.2% in tax and fees, so a hundred of them take about 20%. Day trading closes within the day, and swing trading within days or weeks.

index_or_stocks:
  asked_as: [passive investing, 지수 투자, 패시브 투자]
  examples: [개별 종목이랑 지수 etf 중 뭐가 나아, is picking stocks better than index investing, 그냥 지수 사는 게 낫나, 개별주 골라봤자 시장 못 이겨, s&p만 모으면 끝이야, etf랑 개별 종목 뭐가 나아, 전문가도 지수한테 진다며, can anyone beat the market, should i give up on single stocks and index]
  ko: 긴 기간으로 보면 전문 펀드도 대부분 비용을 뺀 뒤 지수를 이기지 못했어요. 시장 수익의 큰 몫이 소수 종목에서 나와, 몇 개만 고르면 그것을 놓치기 쉬워서예요. 개별 종목은 결과의 폭이 위아래로 훨씬 넓어요. 지수를 중심에 두고 일부만 직접 고르는 사람도 많아요.
  en: Over long periods most professional funds have trailed their index after costs. A few stocks make much of the market's return, and a short list easily misses them. Single stocks give a far wider range of results, both ways. Many hold an index as the core and pick with a small part.

expected_return:
  asked_as: [realistic return, 현실적인 수익률]
  examples: [주식 연 수익률 몇 프로가 현실적이야, what yearly return is realistic over the long run, 1년에 20프로 버는 게 가능한 목표야, is 15 percent a year achievable, 연 몇 프로가 현실적이야, 주식 평균 수익률 얼마, 매년 20퍼 가능해, s&p는 장기로 얼마나 올랐어 보통, 목표 수익률 어느 정도로 잡아, what yearly return is realistic, is 10 percent a year good]
  ko: 미국 주식은 지난 100년쯤 배당을 합쳐 연 10% 안팎, 물가를 빼면 7% 안팎이었어요. 가장 성적이 좋았던 시장에 속하고, 2000년대처럼 10년 동안 손해였던 때도 있어요. 앞으로도 그렇다는 보장은 없어서, 계획에는 더 낮은 값을 여러 개 넣어 보는 것이 보통이에요.
  en: US stocks returned about 10% a year with dividends over the past century, or about 7% after inflation. That is among the best of any market, and it includes losing decades such as the 2000s. Nothing promises a repeat, so plans usually try several lower rates.

withdrawal_rate:
  asked_as: [safe withdrawal rate, four percent rule, 인출률, 파이어족]
  examples: [은퇴하려면 얼마 모아야 해 파이어족, how much do I need to retire, 얼마 있으면 은퇴할 수 있어, 은퇴하려면 몇 억 필요해, 4프로 룰이 뭐야, 10억이면 일 안 해도 돼, 경제적 자유 얼마 있어야, 매년 얼마씩 빼 쓰면 안 바닥나, how much do i need to quit working, what can i safely spend each year]
  ko: 흔한 어림은 한 해 생활비의 25배로, 월 300만 원이면 9억 원이에요. 첫해에 4%를 꺼내고 물가만큼 늘려도 30년을 버텼다는 미국의 과거 자료에서 나온 값이에요. 세금과 건강보험료, 국민연금은 빠져 있어요. 은퇴가 더 길거나 초반에 큰 하락을 만나면 모자랄 수 있어요.
  en: A common rough figure is 25 times a year's spending, so ₩900M for ₩3M a month. It comes from US history, where drawing 4% and raising it with prices lasted 30 years. It leaves out tax, health insurance and the national pension. A longer retirement or an early crash can break it.

dividend_trap:
  asked_as: [dividend trap, dividend growth, 배당 함정, 배당 성장주]
  examples: [배당률 높으면 무조건 좋은 거야, 배당 주면 주가 그만큼 빠지는데 조삼모사 아냐, is a very high dividend yield a warning, 배당수익률 10프로 넘는 종목은 함정이야, 고배당주 단점, 배당률 높으면 무조건 좋은 거 아냐, 고배당인데 함정 있어, 배당 10프로 넘는 건 의심해야 돼, 배당컷이 뭐야, 배당 많이 주는 거랑 늘려가는 거 뭐가 나아, is a huge yield too good to be true, why not just buy the highest payers]
  see: [payout_ratio]
  ko: 배당수익률이 높다고 좋은 주식은 아니에요. 주가가 크게 내렸거나 한 번뿐인 배당 때문에 높아 보일 수 있고, 이익이 줄면 배당도 깎여요. 배당을 주면 주가도 그만큼 낮아지니, 성과는 둘을 합친 총수익으로 봐요. 배당성장주는 지금의 수익률은 낮아도 배당을 꾸준히 늘려 온 회사예요.
  en: A high yield does not make a good stock. It may come from a fallen price or a one-off payment, and dividends are cut when profits shrink. Each payment also lowers the price, so judge by total return. Dividend growers yield less now, but have raised their payments steadily.

analyst_targets:
  asked_as: [analyst rating, 증권사 리포트]
  examples: [증권사 목표주가 믿어도 돼, 리포트는 왜 다 매수 의견이야, are analyst price targets reliable, 애널리스트 목표가 잘 맞아, 목표가까지 진짜 가, 매도 리포트는 왜 없어, 애널 말 맞은 적 있어, 목표가 올렸는데 왜 떨어져, 증권사마다 목표가가 왜 달라, are analysts ever right, why is everything rated buy]
  broad: true
  ko: 증권사 목표주가는 보통 6~12개월 뒤에 대한 추정이고, 자주 빗나가며 주가를 뒤따라 바뀌곤 해요. 국내 리포트는 대부분이 매수 의견이고 매도는 매우 드물어요. 그래서 숫자 자체보다 이익 전망이 오르는지 내리는지와 그 근거를 보는 사람이 많아요.
  en: A broker's target is an estimate for six to twelve months ahead, which often misses and tends to follow the price. Most Korean reports say buy, and very few sell. So many look instead at which way profit forecasts are moving, and why.

seasonality:
  asked_as: [santa rally, january effect, sell in may, 산타 랠리, 1월 효과]
  examples: [연말이나 1월엔 원래 오르나 5월엔 팔라던데, do seasonal patterns work, 5월에 팔라는 말 맞아, 연초엔 원래 올라, is there a best month for stocks]
  ko: 산타 랠리와 1월 효과는 연말연초에 주가가 오르곤 했다는 과거의 경향이에요. 평균의 차이는 작고 해마다의 편차는 커서, 그해를 맞히는 데는 쓰기 어려워요. 국내에서는 12월 말에 대주주 요건을 피하려는 매도가 나오기도 해요.
  en: The Santa rally and January effect are past tendencies for prices to rise around the new year. The average edge is small and the yearly scatter large, so they foretell little. In Korea, late December can also bring selling to avoid major-shareholder status.

growth_and_value:
  asked_as: [growth stock, value stock, blue chip, cyclical, defensive stock, value trap, 성장주, 가치주, 우량주, 경기 민감주, 방어주, 테마주, 밸류 트랩]
  examples: [성장주 가치주 차이, 싼 주식은 다 이유가 있나, growth versus value, 성장주랑 가치주 뭐가 달라, 싼 주식이 계속 싼 이유, 경기 방어주가 뭐야, why do cheap stocks stay cheap]
  broad: true
  ko: 성장주는 이익이 빨리 늘 것이라는 기대로 비싸게, 가치주는 이익이나 자산에 비해 싸게 거래되는 주식이에요. 경기민감주는 경기를 크게 타고 방어주는 덜 타며, 테마주는 실적보다 화제로 움직여요. 싼 데 이유가 있어 계속 싼 주식은 밸류 트랩이라고 해요.
  en: Growth stocks are dear because profits are expected to rise fast; value stocks are cheap against earnings or assets. Cyclicals swing with the economy and defensives less. A stock that stays cheap for good reason is a value trap.

compounding:
  asked_as: [compound interest, compounding, cagr, rule of 72, 복리, 연평균 수익률, 72의 법칙]
  examples: [돈이 두 배 되려면 몇 년 걸려, how long to double my money, 두 배 되는 데 몇 년 걸려, 주식도 이자에 이자 붙어, 눈덩이 효과가 뭐임]
  broad: true
  ko: 복리는 수익에 다시 수익이 붙는 거예요. 72를 연 수익률로 나누면 두 배가 되는 햇수가 대략 나와서, 연 6%면 12년이에요. CAGR은 전체 수익을 이런 연 복리로 바꾼 값이에요.
  en: Compounding is earning returns on returns. Divide 72 by the yearly rate for the years to double, so 6% takes about twelve. CAGR is a whole period's return put as such a yearly rate.

real_return:
  asked_as: [real return, 실질 수익률, 현재 가치]
  examples: [물가 감안하면 지금 돈으로 얼마, what is that in today's money after inflation, 20년 뒤 1억은 지금 얼마 가치, 물가 빼면 남는 게 있어, what is it worth after inflation]
  ko: 물가가 연 2% 오르면 10년 뒤의 돈은 지금 가치로 82%, 20년 뒤는 67%, 30년 뒤는 55%예요. 수익률에서 물가 상승률을 빼고 다시 물어보면 대략 지금 가치로 나와요.
  en: With prices rising 2% a year, money is worth 82% of today's in 10 years, 67% in 20 and 55% in 30. Ask again with inflation taken off the return for a rough answer in today's money.

cost_after_a_sale:
  asked_as: [average cost after a sale, 매도 뒤의 평단]
  examples: [일부 팔면 남은 평단 바뀌어, does selling some change my average cost, 절반 팔면 평단 바뀌어, 일부 매도했더니 평단이 달라졌어, does selling some change my average]
  ko: 이동평균법에서는 일부를 팔아도 남은 주식의 평단은 그대로예요. 선입선출로 보여주는 증권사에서는 먼저 산 것부터 빠져서 평단이 바뀌어요.
  en: Under the moving average, selling some leaves the average cost of the rest unchanged. A broker that shows FIFO removes the oldest shares first, so there it changes.

famous_investors:
  asked_as: [13f, copy trading, 대가 따라 하기]
  examples: [버핏이 팔면 나도 팔아야 돼, 유명한 투자자 따라 사도 돼, 고수 포트폴리오 베끼면 되지 않아, 캐시우드가 샀다는데 따라갈까, 마이클 버리가 숏 쳤다는데 믿어, 국민연금이나 펠로시 매매 따라하기, 큰손이 팔았으면 뭔가 있는 거 아냐, should i copy what buffett does, does following famous investors work, a billionaire sold it should i]
  see: [stock_tips, index_or_stocks]
  ko: 유명 투자자의 매매는 늦게, 일부만 보여요. 미국의 보유 보고서(13F)는 분기가 끝나고 45일 안에 나오고, 공매도와 미국 밖에 상장된 주식, 사고판 이유는 빠져 있어요. 비중 조절이나 세금, 고객의 환매 때문에 팔기도 하고, 산 값과 버틸 기간도 나와 달라요. 살펴볼 계기는 되지만 같은 결과를 얻는다는 뜻은 아니에요.
  en: You see a famous investor's trades late and in part. A US holdings report (13F) is due 45 days after the quarter ends, and leaves out short sales, shares listed elsewhere and the reasons. They may sell for position size, tax or client withdrawals, and their cost and horizon are not yours. It can be a reason to look, but copying does not give you their result.

cash_share:
  asked_as: [dry powder, cash allocation, 적정 현금 비중]
  examples: [현금은 몇 프로 들고 있는 게 좋아, 현금 비중은 보통 얼마나 둬, 총알은 얼마나 남겨놔야 돼, 풀매수 상태면 위험해, 현금 10프로면 적은 편이야, 현금도 종목이라는 말, how much cash should people keep aside, what is a normal amount of cash in a portfolio, is it bad to be fully invested]
  see: [emergency_fund, cash_fund]
  ko: 정해진 답은 없어요. 주식형 펀드는 대개 5% 안팎이나 그 아래를 두고, 미국 개인 투자자 설문(AAII)에서는 15~25%쯤인 때가 많았어요. 현금은 하락을 덜어 주고 살 여력이 되지만, 오르는 장에서는 그만큼 뒤처져요. 현금이 20%면 주식이 30% 내릴 때 전체는 24% 내리고, 30% 오를 때 24% 올라요. 비상금과 곧 쓸 돈은 따로 세요.
  en: There is no set answer. Stock funds mostly keep about 5% or less, and US individuals in the AAII survey have often held 15–25%. Cash softens a fall and lets you buy, but lags in a rise. With 20% in cash, a 30% move in stocks moves the whole by 24%, either way. Count an emergency fund and money needed soon separately.

loan_break_even:
  asked_as: [loan break even, 대출 손익 분기]
  examples: [대출 이자보다 얼마나 더 벌어야 본전, 5프로로 빌려서 배당 6프로 받으면 이득 아냐, 마통 이자 넘기려면 수익률 몇 나와야 돼, 이자랑 세금 빼면 남는 게 있어 빌려서, 대출 이자는 양도세에서 빼줘, what return do i need to cover the loan interest, can dividends pay the interest on a loan]
  see: [leverage, repay_or_invest]
  ko: 세금을 낸 뒤의 수익이 이자보다 커야 남아요. 연 5%로 빌렸다면 세금이 없는 국내 주식 차익으로는 5%, 15.4%를 떼는 배당으로는 약 5.9%, 공제를 넘어 22%를 내는 해외주식 차익으로는 약 6.4%가 본전이고 거래 비용은 따로예요. 이자는 세금 계산에서 빼 주지 않아요. 이자는 확정이고 수익은 아니어서, 20% 내린 해에는 빌린 돈의 25%를 잃어요.
  en: The return after tax must exceed the interest. On a 5% loan, break-even is 5% from untaxed Korean share gains, about 5.9% from dividends taxed at 15.4%, and about 6.4% from overseas gains taxed at 22% above the allowance, before trading costs. The interest is not deductible. It is also certain while the return is not, so a year that falls 20% costs 25% of what you borrowed.
