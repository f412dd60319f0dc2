# Funds, accounts and Korean tax. queries/lexicon.py says what each field is for.

covered_call:
  asked_as: [covered call, covered call etf, 커버드 콜, 커버드 콜 etf]
  see: [distribution]
  ko: 커버드콜은 주식을 들고 있으면서 콜옵션을 팔아, 그 대가를 분배금으로 주는 방식이에요. 오를 때의 이익은 일부 포기하고 내릴 때의 손실은 거의 그대로 져요. 분배율이 높아도 원금이 줄 수 있으니 분배금을 합친 총수익으로 견주세요.
  en: A covered-call fund holds shares, sells call options on them and pays out the premium. It gives up part of any rise and bears nearly all of a fall. A high payout can come with shrinking capital, so compare total returns.
leveraged_etf:
  asked_as: [leveraged etf, inverse etf, volatility decay, 레버리지 etf, 인버스, 곱버스, 음의 복리]
  hints: [레버리지 장기, 레버리지 녹, 레버리지 오래, 3배 etf, 2배 etf, leveraged long, 3x etf, 녹는다, 녹는 뜻, soxl, tqqq, 3배 최악, decay, 2배 들고, 2배짜리, 레버리지 2배]
  ko: 레버리지·인버스 ETF는 하루 수익률의 배수를 따라가요. 지수가 10% 내렸다가 11.1% 올라 제자리여도 2배 상품은 20% 내리고 22.2% 올라 약 2% 손해예요. 오르내림이 반복될수록 깎여서 오래 들기에는 불리해요.
  en: Leveraged and inverse ETFs multiply each day's return. If an index falls 10% and rises 11.1% back, a 2x fund falls 20% and rises 22.2%, and is down about 2%. The more the market swings, the more they decay, so they suit long holding badly.
etf_fees:
  asked_as: [expense ratio, management fee, 총보수, 운용 보수, 실부담 비용]
  hints: [etf 수수료, etf 보수, etf fee]
  ko: ETF의 보수는 따로 내지 않고 매일 조금씩 가격에서 빠져요. 연 0.1%면 1,000만 원에 한 해 1만 원이에요. 총보수 밖에 기타 비용과 매매 비용도 있어서 실제 부담은 조금 더 커요.
  en: An ETF's fee is not billed; it comes out of the price a little each day. At 0.1% a year it is ₩10,000 on ₩10M. Other running and trading costs make the true figure somewhat higher.
nav:
  asked_as: [nav, net asset value, tracking error, etf premium, 순자산 가치, 괴리율, 추적 오차]
  ko: NAV는 ETF가 담은 자산의 한 주당 가치이고, 괴리율은 시장 가격이 그보다 얼마나 비싸거나 싼지예요. 추적오차는 NAV가 지수와 어긋난 정도예요. 우선주에서 괴리율은 보통주보다 얼마나 싼지를 말해요.
  en: NAV is the value per share of what an ETF holds, and the premium or discount is how far its price is from that. Tracking error is how far the NAV strays from its index.
distribution:
  asked_as: [distribution, total return, monthly dividend, 분배금, 월배당, tr, 총수익]
  broad: true
  ko: 분배금은 ETF가 받은 배당과 이자를 나눠 주는 돈이고, 준 만큼 가격이 내려가요. 매달 준다고 수익이 더 나는 것은 아니에요. 총수익(TR)은 가격 변화에 분배금 재투자까지 합친 값이에요.
  en: A distribution is an ETF passing on its dividends and interest, and its price drops by as much. Paying monthly earns nothing extra. Total return is the price change with distributions reinvested.
hedging:
  asked_as: [currency hedge, hedged, unhedged, 환헤지, 환헷지, 환노출]
  hints: [etf (h), 연금 환율, 원화로 산 상관, tiger 환율, 국내 상장 환율, 국내상장 상관, pension dollar, tiger dollar, hedged]
  ko: 이름에 (H)가 붙은 환헤지 상품은 환율 변동을 지우고 자산 가격만 따라가요. 환노출 상품은 달러가 오르면 더 벌고 내리면 덜 벌어요. 미국 금리가 한국보다 높을 때는 대략 그 차이만큼 해마다 헤지 비용이 들어요.
  en: A hedged fund, marked (H) in Korea, removes the exchange rate and follows only the asset. An unhedged one gains when the dollar rises and loses when it falls. While US rates are above Korea's, hedging costs about the difference each year.
fund:
  asked_as: [mutual fund, index fund, active etf, etn, 펀드, 인덱스 펀드, 액티브 etf]
  broad: true
  ko: 일반 펀드는 하루 한 번 정해지는 기준가로 가입하고 환매하며, ETF는 주식처럼 바로 사고팔고 보수가 대체로 낮아요. 인덱스는 지수를 따라가고 액티브는 운용사가 골라요. ETN은 증권사가 수익을 약속한 증권이라 그 증권사의 신용 위험이 있어요.
  en: A mutual fund deals once a day at its net asset value; an ETF trades like a share and usually costs less. Index funds follow an index, and active ones a manager. An ETN is a broker's promise to pay a return, so it carries that broker's credit risk.
reit:
  asked_as: [reit, 리츠]
  broad: true
  ko: 리츠는 부동산의 임대 수익 대부분을 배당으로 주는 회사예요. 빚을 많이 써서 금리가 오르면 불리하고, 자산을 늘릴 때 유상증자를 자주 해요.
  en: A REIT owns property and pays out most of the rent. It borrows heavily, so rising rates hurt it, and it often issues shares to grow.
cash_fund:
  asked_as: [cma, money market fund, mmf, 파킹 etf, 파킹 통장, 파킹형]
  hints: [어디 넣어둬, 어디 넣어두, 잠깐 굴, 단기 자금, park cash, park money]
  ko: CMA와 파킹형 ETF는 쉬는 돈을 아주 짧은 채권 등에 굴려 하루 단위로 이자를 붙여요. 값은 거의 출렁이지 않지만 대부분 예금자 보호 대상은 아니에요.
  en: A CMA or money-market fund puts idle cash in very short debt and earns interest daily. Its value hardly moves, but most are not insured deposits.
isa:
  asked_as: [isa, 중개형 isa, 개인 종합 자산 관리 계좌]
  hints: [isa 이월, isa 한도 날아, isa 한도 사라, isa carry]
  broad: true
  see: [isa_holdings, isa_maturity, pension]
  ko: ISA는 세금을 줄여 주는 계좌로 한 사람이 하나만 만들 수 있어요. 한 해 2,000만 원(못 채우면 이월), 모두 1억 원까지 넣고 3년 이상 유지하면, 이익과 손실을 합친 순이익 200만 원(서민형 400만 원)까지 비과세이고 나머지는 9.9%예요. 국내 상장 주식과 ETF만 담을 수 있어요.
  en: An ISA is a tax-saving account, one to a person. You may pay in ₩20M a year, with unused room carried forward, and ₩100M in all. After three years, net income is tax-free up to ₩2M (₩4M on a lower income) and taxed at 9.9% beyond. It holds only what is listed in Korea.
isa_holdings:
  asked_as: [what an isa may hold, isa에 담을 수 있는 것]
  hints: [isa 미국, isa 해외, isa 살 수, isa 담, isa schd, isa qqq, isa us stock, isa hold, isa buy, isa put, isa 옮길, isa 뭘 담]
  see: [isa, etf_tax]
  ko: ISA에는 국내 상장 주식과 ETF, 펀드만 담을 수 있어요. 애플이나 SCHD, QQQ처럼 해외에 상장된 것은 안 되고, 같은 지수를 따르는 국내 상장 ETF는 돼요. 일반 계좌에서 15.4%를 내는 국내 상장 해외 ETF와 배당주가 ISA의 덕을 가장 많이 봐요.
  en: An ISA may hold only shares, ETFs and funds listed in Korea. Apple, SCHD or QQQ cannot go in, but a Korean-listed ETF on the same index can. Those ETFs and dividend stocks gain most from it, since they are otherwise taxed at 15.4%.
isa_maturity:
  asked_as: [isa maturity, isa 만기]
  hints: [isa 해지, isa 인출, isa 출금, isa 깨, isa 연금 옮, isa 연금 이전, isa withdraw, isa close, isa 넘길, isa 혜택 깨]
  ko: ISA의 세금은 해지할 때 한 번에 정산해요. 3년 전에 해지하면 혜택이 없어지지만, 넣은 원금까지는 중간에 뺄 수 있어요. 만기 자금을 현금으로 연금 계좌에 옮기면 그 10%(최대 300만 원)만큼 세액공제 한도가 늘어요.
  en: An ISA is taxed once, on closing. Closing within three years forfeits the benefit, though you may withdraw what you paid in. Moving a matured ISA, in cash, into a pension account adds 10% of it, up to ₩3M, to the sum that earns the tax credit.
pension:
  asked_as: [pension savings, pension account, irp, tax credit, 연금 저축, 연금 계좌, 퇴직 연금, 세액 공제]
  hints: [irp 만드, irp 따로, open irp]
  broad: true
  see: [pension_holdings, pension_withdrawal]
  ko: 연금저축과 IRP에는 합쳐서 한 해 1,800만 원까지 넣을 수 있어요. 세액공제는 연금저축 600만 원, IRP를 합쳐 900만 원까지이고, 총급여 5,500만 원 이하면 16.5%, 넘으면 13.2%를 돌려받아요. IRP는 위험자산을 70%까지만 담을 수 있고 중도 인출이 더 까다로워요.
  en: Pension savings and an IRP take up to ₩18M a year together. The tax credit covers ₩6M in pension savings, or ₩9M with an IRP, at 16.5% on pay up to ₩55M and 13.2% above. An IRP may hold at most 70% in risky assets, and is harder to draw on early.
pension_holdings:
  asked_as: [what a pension may hold, 연금에 담을 수 있는 것]
  hints: [연금 살 수, 연금 개별, 연금 담, irp 살 수, irp 70, irp 안전, pension hold, pension buy, irp hold, irp buy, pension put, 연금 넣을 수, 안전자산 30, 안전 자산 30]
  ko: 연금저축과 IRP에는 국내 상장 ETF와 펀드를 담아요. 개별 주식과 해외 상장 ETF, 레버리지·인버스 ETF는 안 돼요. IRP는 주식형 같은 위험자산이 70%까지이고, 나머지는 예금이나 채권형·채권혼합형 ETF로 채워요.
  en: Pension savings and an IRP hold Korean-listed ETFs and funds. They cannot hold single stocks, foreign-listed ETFs, or leveraged and inverse ones. An IRP may have at most 70% in risky assets, with the rest in deposits or bond funds.
pension_withdrawal:
  asked_as: [pension withdrawal, 연금 수령, 연금 소득세]
  hints: [연금 해지, 연금 중도, 연금 깨, irp 해지, pension early, pension withdraw, 연금 빼, 연금 꺼내, pension take out]
  ko: 연금 계좌는 55세 이후 연금으로 받으면 3.3~5.5%의 세금을 내요. 그 전에 빼면 세액공제 받은 원금과 수익에 16.5%가 붙어요. 공제받지 않은 원금에는 세금이 없어요.
  en: Drawn as a pension from 55, the money is taxed at 3.3% to 5.5%. Taken out earlier, the gains and the deposits that earned a credit are taxed at 16.5%. Deposits that earned none come out free.
dividend_tax:
  asked_as: [dividend tax, withholding tax, 배당 소득세, 배당세, 원천 징수]
  hints: [배당 세금, 배당 떼, dividend tax]
  see: [income_threshold]
  ko: 국내 배당은 15.4%를 떼고 들어와요. 미국 배당은 미국이 15%를 떼고, 한국에서 더 떼지 않아요. 이자와 배당이 한 해 2,000만 원 이하면 따로 신고할 것이 없어요.
  en: Korean dividends arrive with 15.4% withheld. The US withholds 15% of its own, and Korea takes nothing more. While interest and dividends stay within ₩20M a year, there is nothing to file.
income_threshold:
  asked_as: [comprehensive income tax, financial income tax, 금융 소득 종합 과세, 종합 과세, 금소세, 분리 과세]
  ko: 이자와 배당을 합쳐 한 해 2,000만 원을 넘으면, 넘는 부분을 다른 소득과 합쳐 누진세율로 과세해요. 국내 상장 해외 ETF의 매매차익도 여기에 들어가고, 해외주식 양도차익은 들어가지 않아요. 2026년부터는 요건을 갖춘 고배당 기업의 배당을 신청해서 따로 과세받을 수 있어요.
  en: Interest and dividends above ₩20M a year are taxed with your other income at progressive rates. Gains on Korean-listed overseas ETFs count toward it; gains on overseas shares do not. From 2026, dividends of qualifying high-payout companies can be taxed apart on application.
etf_tax:
  asked_as: [etf tax, etf 세금]
  hints: [etf 세금, etf 과세, 국내 상장 직접, 국내 상장 직투, 국내 상장 미국 차이, tiger 세금, etf tax, korean-listed us-listed, directly tiger, spy tiger, qqq tiger tax]
  see: [isa, capital_gains_tax]
  ko: 국내 주식형 ETF의 매매차익은 비과세예요. 국내 상장 해외·채권 ETF의 차익은 배당소득으로 15.4%를 내고, 금융소득 2,000만 원에 합산되며 손실과 상계되지 않아요. 미국 상장 ETF는 해외주식과 같아서, 한 해 순이익에서 250만 원을 빼고 22%를 내요.
  en: Gains on ETFs of Korean shares are untaxed. Gains on Korean-listed overseas or bond ETFs are dividend income at 15.4%, count toward the ₩20M threshold, and are not offset by losses. US-listed ETFs are taxed as overseas shares, at 22% of the year's net gain above ₩2.5M.
domestic_tax:
  asked_as: [major shareholder, 대주주, 금투세]
  hints: [국내 주식 세금, 국장 세금, 국내 주식 양도세, 한국 주식 세금, korean stock tax, korean share tax, domestic tax, 국내 손실 해외, 손절 미국 세금, 국장 손실 양도세, 세금 퉁, korean loss offset, 대주주 양도세]
  see: [transaction_tax, dividend_tax]
  ko: 국내 상장 주식을 장내에서 팔아 번 돈에는 대주주(한 종목 50억 원 이상 등)가 아니면 양도세가 없어요. 금융투자소득세는 시행 전에 폐지됐어요. 팔 때 거래세(2025년 0.15%, 2026년 0.20%)를, 배당에는 15.4%를 내요. 국내 주식의 손실은 해외주식 이익과 상계되지 않아요.
  en: Gains on Korean listed shares sold on the exchange are untaxed unless you are a major shareholder (₩5B or more of one stock, among other tests). You pay a transaction tax on each sale (0.15% in 2025, 0.20% in 2026) and 15.4% on dividends. Losses on them do not offset overseas gains.
loss_harvesting:
  asked_as: [tax loss harvesting, wash sale, 손익 통산, 워시 세일, 손실 이월]
  hints: [팔고 다시 사 세금, 팔았다 다시 사, 바로 다시 사, 재매수, sell buy back, loss carry, 손실 내년]
  see: [cost_method]
  ko: 해외주식은 같은 해에 결제된 이익과 손실을 합쳐 과세하니, 손실 난 종목을 팔면 세금이 줄어요. 손실은 다음 해로 넘어가지 않아요. 바로 다시 사는 것을 막는 규정은 없는 것으로 알려져 있지만, 이동평균법을 쓰는 증권사에서는 같은 날 되사면 손실이 줄어 잡힐 수 있어요.
  en: Overseas gains and losses that settle in one year are netted, so selling a loser lowers the tax. Losses do not carry forward. Korea is understood to have no wash-sale rule, but a broker that uses moving averages may count a same-day repurchase first, which shrinks the loss.
cost_method:
  asked_as: [fifo, first in first out, moving average cost, 선입 선출, 이동 평균법]
  ko: 선입선출은 먼저 산 주식부터 판 것으로, 이동평균은 평균 단가에 판 것으로 보고 양도차익을 계산해요. 증권사마다 방식이 달라서 같은 매도에도 그해 세금이 달라져요. HAMA에서는 계좌마다 고를 수 있어요.
  en: FIFO treats the oldest shares as sold first, and the moving average uses their mean cost. Brokers differ, so the same sale can give a different tax for the year. In HAMA it is a setting of each account.
gains_tax_filing:
  asked_as: [tax filing, 양도세 신고, 신고 대행]
  hints: [양도세 신고, 양도세 언제 내, 세금 신고, file tax, tax return, tax due, 신고 알아서, 신고 안해, 신고 안 해, 신고 어떻게, 신고 해야, do i file]
  ko: 해외주식 양도세는 다음 해 5월에 홈택스로 신고하고 내요. 많은 증권사가 봄에 신고 대행을 받고, 여러 증권사를 쓰면 모두 합쳐야 해요. 어느 해의 소득인지는 결제일로, 원화 금액은 결제일 환율로 정해져요.
  en: Overseas gains tax is filed and paid the next May, through Hometax. Many brokers will file it for you in spring, and all your brokers must be added together. The settlement day decides the year and the exchange rate.
reshoring_account:
  asked_as: [ria, 국내 시장 복귀 계좌, 복귀 계좌]
  hints: [복귀 세금, 국내 돌아오 세금, tax break back korea, tax bring back]
  ko: RIA(국내시장 복귀계좌)는 2025년 12월 23일에 갖고 있던 해외주식을 이 계좌에서 팔아(5,000만 원까지) 1년 동안 두면 양도차익을 공제해 주는 2026년 한시 제도예요. 5월까지 100%, 7월까지 80%, 연말까지 50%이고, 다른 계좌에서 해외주식을 순매수하면 혜택이 줄어요.
  en: The RIA is a relief for 2026 only. Overseas shares held on 23 December 2025 and sold through it, up to ₩50M kept there for a year, have their gain deducted by 100% until May, 80% until July and 50% to the year's end. Net overseas purchases elsewhere reduce it.
commission:
  asked_as: [commission, brokerage fee, 매매 수수료, 거래 수수료, 환전 수수료, 환전 우대]
  broad: true
  see: [transaction_tax]
  ko: 수수료는 사고팔 때마다 증권사에 내는 돈으로, 온라인이면 국내 0.015%, 미국 0.25% 안팎이 흔하고 계좌마다 달라요. 미국 주식에는 환전 비용도 들어요. HAMA의 주문 카드는 수수료와 세금을 원화로 보여줘요.
  en: Commission is paid to the broker on each trade. Online, about 0.015% in Korea and 0.25% in the US is common, and accounts differ. US shares also cost a currency exchange. An order's card in HAMA shows fee and tax in won.
buy_score:
  asked_as: [buy score, 매수 점수, 신뢰도]
  hints: [점수 어떻게 매, 판단 어떻게 내, score calculated, reach verdict]
  see: [target_price]
  ko: HAMA의 매수 점수는 차트 35%, 가치와 실적 25%, 수급 20%, 뉴스 20%를 합쳐 10점 만점으로 낸 값이에요. 7점 이상은 매수, 4점 이하는 매도, 그 사이는 보유예요. 자료가 빠지거나 서로 엇갈리면 신뢰도가 낮아져요. 지금의 근거를 요약한 것이지 예측은 아니에요.
  en: HAMA's buy score, out of 10, weighs the chart 35%, value and earnings 25%, flows 20% and news 20%. Seven or more is a buy, four or less a sell, and between is a hold. Missing or conflicting evidence lowers the confidence. It sums up the evidence, and forecasts nothing.
approval:
  asked_as: [approval card, 승인 카드]
  hints: [마음대로 주문, 맘대로 사, 알아서 사, 승인 없이, without approval, without asking]
  see: [levels]
  ko: HAMA의 주문은 모두 카드로 먼저 만들어지고, 카드에 보인 그대로만 실행돼요. 채팅에 쓴 말로는 승인되지 않아요. 파일럿 단계를 직접 고른 경우에만, 정해 둔 한도 안의 위험 낮은 주문이 자동 승인돼요.
  en: Every order in HAMA starts as a card, and only what the card shows is executed. Words typed in chat never approve it. Only if you choose the Pilot level are low-risk orders within your caps approved for you.
isa_sales:
  asked_as: [selling inside an isa, isa 안의 매매]
  hints: [isa 팔면, isa 매도 세금, isa 안에서 세금, isa sell tax]
  ko: ISA 안에서는 팔 때 세금을 떼지 않고 해지할 때 한 번에 정산해요. 국내 주식의 매매차익은 원래 비과세라 정산에도 들어가지 않고, 손실은 다른 이익에서 빼 줘요. 증권거래세는 똑같이 내요.
  en: A sale inside an ISA has no income tax withheld; it is all settled on closing. Gains on Korean shares are untaxed anyway, and their losses are set against other income. The transaction tax is still due.
pension_credit:
  asked_as: [pension tax credit, 연금 세액 공제]
  hints: [입금만 공제, 안 사도 공제, 넣기만 공제, 총급여, 연봉 공제, 연말정산 언제까지, deposit only credit, salary credit]
  ko: 연금 세액공제는 12월 31일까지 계좌에 넣은 돈이 기준이라, 아무것도 사지 않아도 받아요. 공제율은 총급여 5,500만 원 이하 16.5%, 초과 13.2%예요. 연금저축 600만 원이면 99만 원 또는 79만 2천 원, IRP까지 900만 원이면 148만 5천 원 또는 118만 8천 원이고, 낼 세금보다 많이 돌려받지는 못해요.
  en: The pension credit goes by what you pay in by 31 December, whether or not you buy anything. It is 16.5% on pay up to ₩55M and 13.2% above. So ₩6M gives ₩990,000 or ₩792,000, and ₩9M with an IRP ₩1,485,000 or ₩1,188,000, but never more than your tax.
which_account:
  asked_as: [asset location, 계좌 고르기]
  hints: [계좌 어디 넣, 어느 계좌 넣, 어느 계좌 사, 어느 계좌 유리, 계좌 어디 유리, isa 연금 어디, isa 연금 먼저, which account put, which account buy, isa or pension]
  see: [isa, pension]
  ko: 55세까지 묶어 둘 돈은 연금 계좌가 유리해요. 연 600만 원(IRP 포함 900만 원)까지 13.2~16.5%를 돌려받지만, 일찍 빼면 16.5%를 내요. 3년쯤 둘 돈으로 배당주나 국내 상장 해외 ETF를 산다면 ISA가 나아요. 곧 쓸 돈과 미국 상장 주식은 일반 계좌예요. 국내 주식의 매매차익은 일반 계좌에서도 비과세예요.
  en: Money that can wait until you are 55 does best in a pension, which refunds 13.2% to 16.5% of up to ₩6M a year (₩9M with an IRP) but charges 16.5% on early withdrawal. For three years or so, an ISA suits dividend stocks and Korean-listed overseas ETFs. Money needed soon, and US-listed shares, belong in a general account, where gains on Korean shares are untaxed too.
overseas_etf_timing:
  asked_as: [overseas etf timing, 해외 etf 시차]
  hints: [etf 언제 반영, 연금 언제 반영, 지수 etf 다르, 지수 연금 왜, tiger 안 따라, etf lag index, tiger differ index]
  see: [hedging, nav]
  ko: 국내 상장 미국 ETF는 간밤의 미국 지수를 다음 날 한국 장이 열릴 때 반영하고, 낮 동안에는 미국 선물과 환율을 따라 움직여요. 환헤지가 없으면 원화가 1% 강해질 때 지수가 그대로여도 약 1% 내려요. 그래서 하루 등락은 지수와 다를 수 있어요.
  en: A Korean-listed US ETF takes in the night's index move at Seoul's next open, and follows US futures and the won through the day. Unhedged, it falls about 1% when the won gains 1%, though the index stands still. So its day can differ from the index's.
broker_differences:
  asked_as: [why my broker differs, 증권사 앱과의 차이]
  hints: [앱 수익률 다, 앱 숫자 다, 앱 평단 다, 증권사 금액 다, broker different, app different number, broker match, 증권사 수익률 다른, 증권사 숫자 다른]
  see: [cost_method]
  ko: HAMA의 수익률은 산 날의 환율로 바꾼 원화 원가 기준이고, 분할은 수량과 평단에 반영해요. 증권사 앱은 달러 기준이거나, 매도 비용을 미리 빼거나, 선입선출을 쓰거나, 시간외 가격을 써서 다를 수 있어요. 저는 앱의 숫자를 볼 수 없으니 수량과 평단부터 맞춰 보세요.
  en: HAMA measures gains in won, against cost at each purchase's exchange rate, and allows for splits. A broker's app may show dollars, deduct selling costs, use FIFO or take after-hours prices. I cannot see its figures, so compare the quantity and average cost first.
repay_or_invest:
  asked_as: [repay or invest, 대출 상환과 투자]
  hints: [대출 갚, 빚 갚, 대출 상환, loan pay, debt pay off]
  ko: 대출을 갚으면 그 이자율만큼을 세금도 위험도 없이 버는 셈이에요. 연 5% 대출을 두고 해외 주식에 넣는다면, 공제를 넘는 이익에 22%를 내고 나서도 5%가 남으려면 약 6.4%를 벌어야 하고 손실인 해도 있어요. 비상금과 중도상환 수수료도 함께 보세요.
  en: Repaying a loan earns its interest rate, with no tax and no risk. Against a 5% loan, overseas shares must make about 6.4% to match it after 22% tax, and some years they lose. Keep an emergency fund, and check any early repayment fee.
stock_tips:
  asked_as: [stock tip, pump and dump, 리딩방, 작전주, 세력]
  hints: [단톡방 찍어, 단톡방 믿, 찍어준 믿, 오픈채팅 추천, group chat tip, telegram pick]
  ko: 내일 오를 종목을 아는 사람은 없어요. 추천방은 미리 사 둔 주식을 회원에게 떠넘기거나 맞힌 것만 보여주는 일이 흔해요. 공시(DART)에 근거가 있는지, 이익을 내는 회사인지, 이미 급등했는지 확인하고, 입금이나 앱 설치를 요구하면 사기로 보세요.
  en: Nobody knows what will rise tomorrow. Tip rooms often sell members what they bought earlier, or show only their hits. Check for a filing behind the story, for profits, and whether it has already jumped. Treat any request to send money or install an app as fraud.
home_bias:
  asked_as: [home bias, asset allocation, 자국 편향, 자산 배분]
  hints: [국내 해외 비중 적당, 국장 미장 비율 좋, salary won split, 적당한 비중, reasonable target, sane split]
  see: [diversification, rebalancing]
  ko: 모두에게 맞는 비율은 없어요. 월급과 집이 원화에 묶여 있다면 해외 자산이 그 쏠림을 덜어 주고, 몇 년 안에 쓸 돈은 원화 현금이나 단기채가 맞아요. 한 종목 10~20%, 한 업종 30% 안팎을 상한으로 삼는 사람이 많아요. “전략 짜줘”라고 하면 성향에 맞춘 비중을 제안해요.
  en: No split suits everyone. If your pay and home are in won, foreign assets offset that, while money needed within a few years belongs in won cash or short bonds. Many cap one stock at 10% to 20% and one sector near 30%. Say “Build me a strategy” for weights that fit your profile.
real_return:
  asked_as: [real return, 실질 수익률, 현재 가치]
  hints: [today's money, after inflation, 물가 감안, 물가 반영, 지금 돈으로]
  ko: 물가가 연 2% 오르면 10년 뒤의 돈은 지금 가치로 82%, 20년 뒤는 67%, 30년 뒤는 55%예요. 수익률에서 물가 상승률을 빼고 다시 물어보면 대략 지금 가치로 나와요.
  en: With prices rising 2% a year, money is worth 82% of today's in 10 years, 67% in 20 and 55% in 30. Ask again with inflation taken off the return for a rough answer in today's money.
