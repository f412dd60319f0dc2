# Korean tax on investments. queries/lexicon.py says what each field is for.

capital_gains_tax:
  asked_as: [capital gains tax, 양도 소득세, 양도세]
  examples: [미국 주식 팔면 세금 몇 프로 내, 해외주식 250만원 공제는 어떻게 되는 거야, 250 넘으면 전체에 세금 붙나, 안 팔고 들고만 있어도 세금 내나, how are US stock gains taxed in Korea, is the 2.5 million allowance per account or per person, 해외주식으로 번 돈 세율이 어떻게 돼, 미장 수익 250 이하면 세금 없는 거 맞아, what rate do I pay on profits from US shares, 미국 주식 수익 중 얼마가 세금으로 나가, 양도세 계산법, how much of my overseas profit does the government take, explain the 22 percent tax, 미장에서 벌면 세금 몇 프로, 250 넘으면 전체에 22퍼야, 안 팔고 들고만 있어도 세금 내, 테슬라 익절하면 얼마 뜯겨, 250 공제는 종목마다야 계좌마다야, 달러로 두고 출금 안 해도 과세돼, how much tax on us stock profits, is the first 2.5 million free]
  broad: true
  see: [loss_harvesting, gains_tax_filing]
  ko: 해외주식은 한 해 동안 팔아서 확정한 순이익에서 250만 원을 빼고, 남은 금액에만 22%를 내요. 순이익이 1,000만 원이면 165만 원이에요. 공제는 계좌가 아니라 사람마다 한 해 한 번이고, 못 써도 이월되지 않아요. 팔지 않은 이익에는 세금이 없고, 신고와 납부는 다음 해 5월이에요. 국내 상장 주식은 대주주가 아니면 양도세가 없어요.
  en: Overseas shares are taxed at 22% of the year's net realised gain above ₩2.5M. A gain of ₩10M costs ₩1.65M. The allowance is per person, not per account, and does not carry forward. Nothing is due until you sell, and you file and pay the next May. Korean listed shares are exempt unless you are a major shareholder.

loss_harvesting:
  asked_as: [tax loss harvesting, 손익 통산]
  examples: [손실 난 종목 팔면 세금 줄어드나, 국내 주식 손실이랑 미국 주식 이익 합쳐져, 국장 손절하면 해외 양도세 깎아줘, 손해 본 거랑 번 거 퉁쳐지나 상계, do Korean stock losses offset my US gains, can selling a loser cut my tax, 물린 국내 종목 정리하면 미국 주식 수익 세금 줄어, 마이너스 종목이랑 수익 종목 같이 팔면 세금, etf 손실도 해외주식 이익이랑 상계돼, are losses netted against gains for tax, 국내에서 잃은 돈은 해외 수익에서 안 빼줘, does a loss on one stock reduce tax on another, 물린 종목 털면 양도세에서 차감돼, 손해 본 거랑 번 거 합쳐지는 거지, 물린 거 팔면 세금 줄어, 국장 손실로 미장 세금 깎여, 마이너스 종목 연말에 정리하라는 이유, 딴 거에서 잃은 건 빼줘, 증권사 달라도 손익 합산돼, do losers cancel winners for tax, can selling at a loss cut my bill]
  see: [rebuying, loss_carry]
  ko: 해외주식끼리는 상계되지만, 국내 상장 주식의 손실로는 해외주식 세금을 줄일 수 없어요(대주주와 장외 거래는 예외). 같은 해에 결제된 해외주식과 해외 상장 ETF의 이익과 손실은 나라와 증권사가 달라도 합쳐요. 국내 상장 해외 ETF, ISA와 연금 계좌의 손실, 배당은 여기에 합치지 못해요. 실제로 팔아야 손실로 잡히고, 남은 손실은 다음 해로 넘어가지 않아요.
  en: Overseas losses offset overseas gains, but losses on Korean listed shares do not, unless you are a major shareholder or sold off the exchange. Foreign-listed shares and ETFs that settle in one year are netted across countries and brokers. Korean-listed overseas ETFs, ISAs, pensions and dividends stay out of it. A loss counts only once sold, and does not carry forward.

rebuying:
  asked_as: [wash sale, 워시 세일, 절세 매도 뒤 재매수]
  examples: [팔고 바로 다시 사도 돼, 절세 매도 후 당일 재매수 괜찮나, 팔았다가 며칠 뒤에 되사야 손실 인정돼, can I buy it back right away after selling, do I have to wait 30 days to rebuy, 세금 때문에 판 주식 같은 날 되사도 괜찮아, is there a waiting period to rebuy after a tax sale, 손실 확정하고 바로 다시 사도 인정돼, 팔았다 되사면 탈세야, 며칠 있다 재매수해야 돼, 한국도 워시세일 있어, 절세용으로 팔고 같은 날 사도 됨, can i buy it straight back after a tax sale, is there a 30 day rule here]
  see: [cost_method, gain_harvesting]
  ko: 바로 다시 사도 돼요. 한국에는 미국의 30일 워시세일 같은 규정이 없는 것으로 알려져 있어요. 다만 이동평균법을 쓰는 일부 증권사는 같은 날의 매수를 매도보다 먼저 계산해 실현 손익이 달라질 수 있고, 다음 거래일에 사면 이 문제가 없어요. 수수료가 두 번 들고, 그사이 가격이 움직일 수 있어요.
  en: Yes, you may buy back at once. Korea is understood to have nothing like the US 30-day wash-sale rule. Some brokers that use moving averages count a same-day purchase before the sale, which changes the realised result; buying the next trading day avoids that. You pay commission twice, and the price can move in between.

gain_harvesting:
  asked_as: [gain harvesting, 공제 채우기]
  examples: [매년 250만원어치 수익 실현하는 게 왜 절세야, 공제 한도만큼 팔았다 사는 이유, why realise gains up to the allowance every year, 매년 250씩 팔았다 사라는 이유, 공제 안 쓰면 아까운 거야, 비과세 한도만큼만 익절하기, 양도세 미리 줄이는 방법, should i realise gains each year to use the allowance, how do people trim future tax on us shares]
  see: [rebuying, tax_year_end]
  ko: 해마다 이익을 250만 원까지 실현하면 세금 없이 취득가를 올려, 나중의 세금을 한 해 최대 55만 원 줄여요. 250만 원은 판 금액이 아니라 원화로 계산한 이익이에요. 그해 다른 해외주식 매도 손익과 합쳐지고, 수수료와 환전 비용이 들어요. 가족의 부양가족으로 올라 있다면 이익 100만 원부터 공제에서 빠질 수 있어요.
  en: Realising up to ₩2.5M of gain each year raises your cost tax-free, and saves up to ₩550,000 of later tax. The ₩2.5M is the gain in won, not the sum sold. It is added to the year's other overseas sales, and trading costs apply. Someone claimed as a dependant can lose that status above ₩1M.

loss_carry:
  asked_as: [loss carry forward, 손실 이월]
  examples: [작년 손실 올해 이익에서 빼줘, 올해 손해 본 거 내년으로 넘어가, 안 쓴 250 공제 이월돼, can I carry losses forward to next year, 작년에 잃은 건 올해 안 빼줘, 올해 손실 내년으로 넘어가, 해 바뀌면 손실은 사라져, 재작년 마이너스도 쳐줘, do losses roll into next year, can an old loss offset this year]
  ko: 해외주식 손실은 다음 해로 넘어가지 않아요. 작년에 1,000만 원을 잃고 올해 1,000만 원을 벌면, 올해 이익에 그대로 과세해요. 쓰지 않은 250만 원 공제도 사라져요. 이익과 손실은 같은 해에 결제돼야 합쳐져요.
  en: Overseas losses do not carry forward. Lose ₩10M one year and gain ₩10M the next, and the gain is taxed as usual. An unused ₩2.5M allowance lapses too. Gains and losses must settle in the same year to be netted.

tax_year_end:
  asked_as: [tax year cutoff, 양도세 귀속 연도]
  examples: [올해 양도세에 잡히려면 12월 며칠까지 팔아야 해, 연말 마지막 날 팔아도 올해 걸로 쳐줘, last day to sell for this tax year, does a sale on December 31 count for this year, 올해 걸로 잡히려면 며칠까지 팔아, 12월 31일에 팔면 어느 해 세금, 연말 절세 매도 마감일, 양도세는 체결일 기준이야 결제일이야, does a december 30 sale count this year]
  ko: 어느 해의 이익인지는 주문일이 아니라 결제일로 정해져서, 12월 31일에 판 미국 주식은 다음 해 것이에요. 2025년과 2026년은 현지 12월 29일까지 팔면 그해로 잡혀요. 30일은 증권사가 결제일을 세는 방식에 따라 갈릴 수 있으니 증권사 공지를 확인하세요.
  en: The settlement day decides the year, so US shares sold on 31 December belong to the next one. In 2025 and 2026, a sale by 29 December in New York counts for that year. The 30th depends on how your broker counts settlement, so check its notice.

gains_tax_filing:
  asked_as: [tax filing, 양도세 신고, 신고 대행]
  examples: [양도세 언제까지 내야 해, 해외주식 세금 신고 어떻게 해 증권사가 알아서 해주나, 증권사 두 군데 쓰면 신고는, 250 안 넘어도 신고해야 되나, when is the tax due, do I have to file myself or does the broker, 작년에 번 미국 주식 세금은 언제 내, 신고 안 해도 알아서 떼가는 거 아냐, deadline to pay tax on overseas gains, 양도세 고지서가 오나 내가 직접 해야 하나, 5월에 뭘 해야 해 홈택스, will I get a tax bill or is it automatic, 미국 주식 세금 자동으로 빠져, 양도세 몇 월에 내, 내가 직접 신고해야 되는 거야, 수익 250 안 되면 가만있어도 돼, 연말정산 때 같이 하는 거야 해외주식, 세금은 언제 내는데, do i need to report us gains myself, which month is the tax paid]
  see: [late_filing]
  ko: 해외주식 양도세는 판 해의 다음 해 5월 1일부터 31일까지 직접 신고하고 내요. 팔 때 자동으로 떼지 않아요. 홈택스로 하거나 보통 3~4월에 증권사 신고 대행을 신청하고, 증권사가 여럿이면 모두 합쳐요. 지방소득세 2%는 따로 내요. 이익이 250만 원 이하여도 원칙은 신고 대상이지만, 낼 세금이 없어 가산세도 없어요.
  en: Overseas gains tax is filed and paid from 1 to 31 May of the year after the sale. Nothing is withheld when you sell. File on Hometax, or ask a broker to file in March or April, and include all your brokers. The 2% local tax is paid separately. Under ₩2.5M a return is due in principle, but with no tax there is no penalty.

late_filing:
  asked_as: [late filing penalty, 가산세, 기한 후 신고]
  examples: [양도세 신고 안 하면 어떻게 돼, 5월에 신고 깜빡하고 놓쳤는데, 세금 나눠서 낼 수 있나 분납, what if I forget to file or pay late, 세금 안 내고 버티면 국세청이 알아, I missed the May tax deadline, 신고 안 하면 걸려, 양도세 기한 놓쳤어, 몇 년째 신고 안 했는데 어쩌지, 국세청이 내 해외주식 다 알아, 늦게 내면 벌금 얼마, 지금이라도 신고하면 깎아줘, i never filed what happens, how bad is the fine for filing late]
  ko: 신고하지 않으면 세금의 20%, 적게 신고하면 모자란 세금의 10%가 가산세로 붙어요. 늦게 낸 기간만큼 연 8% 안팎의 이자도 붙어요. 기한을 놓쳤어도 홈택스에서 기한 후 신고를 할 수 있고, 한 달 안에 하면 무신고 가산세가 절반으로 줄어요. 세금이 1,000만 원을 넘으면 일부를 두 달 안에 나눠 낼 수 있어요.
  en: Not filing adds 20% to the tax, and under-reporting 10% of the shortfall. Late payment adds about 8% a year. You can still file late on Hometax, and doing so within a month halves the penalty for not filing. Part of a bill above ₩10M may be paid two months later.

fx_tax:
  asked_as: [tax on currency gains, 환차익 세금]
  examples: [환차익에도 세금 붙어, 달러로는 손해인데 환율 때문에 양도세 나오나, 환전 안 하고 달러로 두면 세금 안 내나, 양도세 환율은 언제 기준, are currency gains taxed, which exchange rate is used for the tax, 달러 사뒀다 올라서 팔면 세금 있어, is profit from holding dollars taxable, 환율로 번 것도 세금 내, 달러로는 손핸데 세금 나올 수 있어, 양도세 계산할 때 환율은 언제 거, 달러만 들고 있다 오른 건 과세돼, 환전 안 했는데도 원화로 계산해, are currency gains taxed too, which exchange rate does the tax use]
  ko: 해외주식의 이익은 살 때와 팔 때 각 결제일의 기준환율로 원화로 바꿔 계산해서, 보유 중의 환차익도 과세돼요. 달러로는 본전이어도 환율이 올랐다면 세금이 나올 수 있어요. 판 돈을 환전하지 않아도 세금은 같아요. 현금으로 들고 있던 달러의 환차익은 개인에게 과세하지 않아요.
  en: Cost and proceeds are each put in won at the base rate of their settlement day, so a currency gain on overseas shares is taxed. You can owe tax on a trade that broke even in dollars. Leaving the proceeds in dollars changes nothing. An individual's gain on dollars held as cash is untaxed.

domestic_tax:
  asked_as: [tax on korean shares, major shareholder, 국내 주식 세금, 대주주]
  examples: [국내 주식 팔면 세금 내나, 국장은 수익 나도 양도세 없어, 대주주 양도세 기준이 얼마야, are gains on Korean stocks taxed, 한국 주식 팔아서 번 돈은 비과세 맞지, do I pay tax on profit from Korean shares, 국장은 벌어도 세금 없어, 국내 주식 1억 벌면 신고해야 돼, 하닉 익절했는데 양도세 내, 대주주 기준 얼마야, 한국 주식도 250 넘으면 내는 거야, 코스피 종목 차익은 비과세 맞지, do i pay tax on korean stock gains, is samsung profit tax free]
  broad: true
  see: [transaction_tax, dividend_tax]
  ko: 국내 상장 주식을 장내에서 팔아 번 돈에는 대주주(한 종목 50억 원 이상 등)가 아니면 양도세가 없어요. 금융투자소득세는 시행 전에 폐지됐어요. 팔 때 거래세(2025년 0.15%, 2026년 0.20%)를, 배당에는 15.4%를 내요. 국내 주식의 손실은 해외주식 이익과 상계되지 않아요.
  en: Gains on Korean listed shares sold on the exchange are untaxed unless you are a major shareholder (₩5B or more of one stock, among other tests). You pay a transaction tax on each sale (0.15% in 2025, 0.20% in 2026) and 15.4% on dividends. Losses on them do not offset overseas gains.

abolished_tax:
  asked_as: [financial investment income tax, 금투세, 금융 투자 소득세]
  examples: [금투세 폐지된 거 맞아 다시 시행하나, was the financial investment income tax scrapped, 금투세 결국 없어졌어, 5천만원 넘으면 낸다던 세금 어떻게 됐어, was the investment income tax scrapped]
  see: [domestic_tax]
  ko: 금융투자소득세는 2024년 12월에 폐지돼 시행되지 않았어요. 그래서 국내 상장 주식의 매매차익은 대주주가 아니면 여전히 비과세예요. 거래세와 배당소득세, 해외주식 양도세는 그대로 있어요. 다시 도입될지는 제가 알 수 없어요.
  en: The financial investment income tax was abolished in December 2024, before it began. Gains on Korean listed shares stay untaxed unless you are a major shareholder. The transaction tax, dividend tax and overseas gains tax remain. I cannot know whether it will return.

transaction_tax:
  asked_as: [transaction tax, sale tax, 증권 거래세, 거래세]
  examples: [거래세 올랐다던데 몇 프로야, 손해 보고 팔아도 세금 떼나, did the tax on selling go up, 팔 때마다 빠져나가는 세금은 뭐야, why was tax taken when I sold at a loss, 팔 때마다 조금씩 떼가는 건 뭐야, 손절인데 왜 세금을 내, 매도할 때 0.2프로 뭐임, 제세금이 뭐야, etf 팔 때도 거래세 있어, 농특세는 왜 붙어, why was i taxed on a losing sale, whats the small levy when i sell]
  ko: 국내 주식을 팔 때 판 금액의 0.20%를 내요(2026년, 코스피와 코스닥). 2025년의 0.15%에서 올라, 1,000만 원을 팔면 1만 5천 원이 2만 원이 됐어요. 손해를 보고 팔아도, ISA에서 팔아도 자동으로 떼요. 살 때와 ETF를 팔 때는 없고, 미국 주식에는 아주 작은 현지 수수료만 있어요.
  en: Selling Korean shares costs 0.20% of the proceeds in 2026, on KOSPI and KOSDAQ. That is up from 0.15% in 2025, so ₩20,000 on ₩10M in place of ₩15,000. It is withheld even on a loss, and in an ISA. Purchases and ETFs are exempt, and US sales carry only a tiny local fee.

dividend_tax:
  asked_as: [dividend tax, withholding tax, 배당 소득세, 배당세, 원천 징수]
  examples: [배당 받으면 세금 얼마나 떼, 미국 배당금 한국에서 또 세금 내나 이중과세, 배당금이 왜 적게 들어왔지, how are dividends taxed, are US dividends taxed twice, 들어온 배당에서 몇 퍼센트 떼는 거야, why is my dividend smaller than announced, 배당이 공시보다 적게 들어왔어, 배당에서 몇 프로 떼, 미국 배당 15프로 떼고 한국에서 또 내, 배당 받은 것도 신고해야 돼, 세후 배당은 얼마야, 15.4가 뭔 세금, why was my dividend smaller than announced, are us dividends taxed twice]
  see: [income_threshold, separate_dividend_tax]
  ko: 국내 배당은 15.4%를 떼고 들어와서, 10만 원이면 8만 4,600원을 받아요. 미국 배당은 미국이 15%를 떼고 한국에서 더 떼지 않아요. 이자와 배당이 한 해 2,000만 원 이하면 이것으로 끝나고 신고할 것도 없어요. 배당에는 250만 원 공제가 없고, 매매 손실과 상계되지도 않아요.
  en: Korean dividends arrive with 15.4% withheld, so ₩100,000 pays ₩84,600. The US withholds 15% of its own, and Korea takes nothing more. While interest and dividends stay within ₩20M a year, there is nothing to file. The ₩2.5M allowance and trading losses do not apply to dividends.

separate_dividend_tax:
  asked_as: [separate dividend taxation, separate taxation, 배당 분리 과세, 배당 소득 분리 과세, 분리 과세]
  examples: [배당 분리과세 소액 투자자한테도 좋은 거야, 고배당 기업 세금 혜택 조건이 뭐야 etf도 되나, does the new dividend tax break help a small investor, 새로 생긴 배당 세금 감면 대상 종목은, 고배당 기업은 세금 따로 매긴다며, 배당 분리과세 나도 해당돼, does the new dividend tax break help me]
  see: [income_threshold]
  ko: 이자와 배당이 한 해 2,000만 원 이하라면 세금은 15.4% 그대로라 달라지는 게 없어요. 그보다 많은 사람은 2026년부터 고배당 기업의 배당을 신청해서 따로 과세받을 수 있어요. 세율은 2,000만 원까지 14%, 3억 원까지 20%, 50억 원까지 25%, 그 위는 30%이고 지방세가 더 붙어요. 배당이 2024년보다 줄지 않았고 배당성향이 40% 이상이거나, 25% 이상이면서 배당을 10% 늘린 국내 상장사가 대상이에요. ETF와 해외주식은 빠지고, 2028 사업연도까지예요.
  en: With interest and dividends within ₩20M a year, nothing changes, and you still pay 15.4%. Above that, from 2026 you can apply to have high-payout companies' dividends taxed apart. The rates are 14% to ₩20M, 20% to ₩300M, 25% to ₩5B and then 30%, plus local tax. A Korean listed company qualifies with no cut since 2024 and a payout of 40%, or 25% with 10% growth. Funds and overseas shares are excluded, and it runs through fiscal 2028.

income_threshold:
  asked_as: [comprehensive income tax, financial income tax, 금융 소득 종합 과세, 종합 과세, 금소세]
  examples: [배당 이자 2천만원 넘으면 어떻게 돼, 해외주식 수익도 금융소득에 들어가나, what happens if dividends and interest pass 20 million won, 금융소득 2천 넘으면 세금 폭탄이야, 예금 이자도 배당이랑 합산돼, 배당이 얼마부터 종소세 신고 대상이야, 배당 2천만원 넘으면 어떻게 돼, 종합과세 대상 되면 얼마나 더 내, 예금 이자도 합쳐서 2천이야, 배당이 월급이랑 합산돼, 미국 주식 차익도 금융소득에 들어가, 부부 합산이야 2천만원, what if my dividends pass 20 million, when is investment income added to salary]
  see: [separate_dividend_tax, health_insurance]
  ko: 이자와 배당이 세전으로 한 사람당 한 해 2,000만 원을 넘으면, 넘는 부분만 다른 소득과 합쳐 누진세율로 과세하고 5월에 신고해요. 국내 상장 해외 ETF의 매매차익은 여기에 들어가요. 해외주식 양도차익, 국내 주식 매매차익, ISA와 연금 계좌 안의 수익은 들어가지 않아요. 넘으면 건강보험료가 늘 수 있고, 3년 동안 ISA를 새로 만들거나 연장할 수 없어요.
  en: When one person's interest and dividends pass ₩20M a year before tax, the excess is taxed with other income at progressive rates, and filed in May. Gains on Korean-listed overseas ETFs count toward it. Gains on shares, and income inside an ISA or pension, do not. Passing it can raise health insurance, and bars opening or extending an ISA for three years.

etf_tax:
  asked_as: [etf tax, etf 세금]
  examples: [etf 팔면 세금 어떻게 돼, 국내 상장 해외 etf 매매차익 과세, 타이거 나스닥 일반계좌에서 팔면 세금, how are Korean-listed ETFs taxed, 국내 상장 미국 etf 수익도 250만원 공제 돼, kodex tiger etf 팔았더니 배당소득세를 뗐어, 국내 주식형 etf는 비과세야, does the allowance apply to Korean-listed US funds, tiger 미국 s&p 팔면 세금 얼마, kodex 200은 비과세야, 국내 상장 해외 etf도 250 공제 돼, etf 팔았는데 배당소득세가 나갔어, etf마다 세금이 왜 달라, how are korean listed funds taxed, is profit on a tiger nasdaq fund taxed]
  see: [isa, capital_gains_tax]
  ko: 국내 주식형 ETF의 매매차익은 비과세예요. 국내 상장 해외·채권 ETF의 차익은 배당소득으로 15.4%를 내고, 금융소득 2,000만 원에 합산되며 손실과 상계되지 않아요. 미국 상장 ETF는 해외주식과 같아서, 한 해 순이익에서 250만 원을 빼고 22%를 내요.
  en: Gains on ETFs of Korean shares are untaxed. Gains on Korean-listed overseas or bond ETFs are dividend income at 15.4%, count toward the ₩20M threshold, and are not offset by losses. US-listed ETFs are taxed as overseas shares, at 22% of the year's net gain above ₩2.5M.

listed_here_or_abroad:
  asked_as: [listed here or abroad, 국내 상장과 직접 투자]
  examples: [국내 상장 미국 etf랑 직투 중 뭐가 유리해, spy 직접 사는 거랑 tiger s&p500 세금 차이, qqq 살까 kodex 나스닥 살까 세후로, is VOO or the Korean-listed version better after tax, buy SPY directly or TIGER, voo 직투랑 tiger s&p 뭐가 유리, qqq 살까 국내 나스닥 etf 살까, 달러로 직접 사는 게 세금 덜 내, schd 직구 vs 한국판, 얼마부터 직투가 이득이야, spy or the korean listed version, is buying the us fund directly better after tax]
  see: [etf_tax, which_account]
  ko: 일반 계좌에서 한 해 실현 이익이 약 833만 원보다 적으면 미국 상장 ETF의 세금이 적고, 많으면 국내 상장 ETF가 적어요. 미국 상장은 250만 원을 빼고 22%, 국내 상장은 공제 없이 15.4%이기 때문이에요. 다만 국내 상장의 이익은 금융소득 2,000만 원과 건강보험료 계산에 들어가고, 손실과 상계되지 않아요. ISA와 연금 계좌에는 국내 상장만 담을 수 있고, 거기서는 대개 세금이 가장 적어요.
  en: In a general account, a US-listed ETF such as SPY pays less tax on realised gains up to about ₩8.33M a year, and a Korean-listed one less above that. The first pays 22% after a ₩2.5M allowance, and the second 15.4% with none. But Korean-listed gains count toward the ₩20M threshold and health insurance, and losses do not offset them. Only Korean-listed ETFs fit in an ISA or pension, where tax is usually lowest.

gifts:
  asked_as: [gift tax, 증여세, 증여]
  examples: [아이한테 주식 사주면 세금 내나, 자녀 조카 손주에게 주식 물려주면 얼마까지 괜찮아, 부모님한테 돈 받아서 투자하면 신고해야 돼, how much can I give my child tax free, giving shares to my kid or nephew, 미성년 자녀 계좌에 돈 넣어주면 얼마까지 비과세, 아들 딸 명의로 적립식 사주면 증여 신고, can my parents give me money to invest tax free, 자녀 계좌에 얼마까지 세금 없이 넣어, 애기 주식 사주면 신고해야 돼, 부모님이 투자금 보태주시면 세금, 아들한테 주식 넘겨주려면, 미성년 2천만원은 10년마다야, 세뱃돈으로 애 주식 사도 돼, how much can i give my kid tax free, can i gift shares to family]
  see: [spouse_gift]
  ko: 10년 동안 배우자는 6억 원, 성인 자녀는 5,000만 원, 미성년 자녀는 2,000만 원, 조카나 형제 같은 친족은 1,000만 원까지 받아도 증여세가 없어요. 한도는 받는 사람 기준이고, 넘는 부분은 10%부터 과세해요. 상장 주식은 증여일 앞뒤 두 달의 종가 평균으로 평가해요. 신고는 받은 사람이 그달 말일부터 3개월 안에 해요. 한도 안이면 신고하지 않아도 가산세는 없지만, 해 두면 나중에 증빙이 돼요.
  en: Over ten years, a spouse can receive ₩600M free of gift tax, an adult child ₩50M, a minor ₩20M, and a relative such as a nephew ₩10M. The limit is the receiver's, and the excess is taxed from 10%. Listed shares are valued at their mean close over two months either side. The receiver files within three months of the month's end. Within the limit there is no penalty for not filing, but a return is proof later.

spouse_gift:
  asked_as: [gift to a spouse, 배우자 증여, 이월 과세]
  examples: [와이프한테 주식 넘기고 팔면 양도세 안 내나, 배우자 남편 아내에게 증여하고 바로 매도 절세, can I transfer shares to my wife to avoid capital gains tax, 배우자한테 주고 팔면 양도세 없어, 아내 증여 후 1년 기다려야 돼, 남편 계좌로 옮겨서 절세 돼, 6억 증여 절세 막혔다며, can i dodge gains tax by giving shares to my wife, how long must my spouse hold before selling]
  ko: 넘기고 바로 파는 절세는 2025년부터 안 돼요. 배우자나 부모, 자녀에게 받은 주식을 1년 안에 팔면 준 사람이 산 가격으로 양도세를 계산해요. 1년이 지나면 증여 때의 평가액이 취득가가 되고, 배우자는 10년에 6억 원까지 증여세가 없어요. 판 돈이 준 사람에게 돌아가면 인정되지 않을 수 있으니 세무사에게 확인하세요.
  en: Giving shares and selling at once has saved nothing since 2025. Shares from a spouse, parent or child that are sold within a year are taxed on the giver's cost. After a year their value at the gift becomes the cost, and a spouse may receive ₩600M in ten years free of gift tax. It can be disallowed if the money returns to the giver, so check with a tax adviser.

inheritance:
  asked_as: [inheritance tax, estate tax, 상속세, 주식 상속]
  examples: [돌아가신 부모님 주식 상속받으면 세금은, 미국 주식 남기고 사망하면, what happens to my shares when I die, 아버지 돌아가셨는데 주식은 어떻게 해, 물려받은 주식 취득가는, how are inherited shares taxed]
  ko: 상속받은 주식은 사망일 앞뒤 두 달의 종가 평균으로 평가해 다른 재산과 합쳐 과세하고, 그 값이 새 취득가가 돼요. 신고는 그달 말일부터 6개월 안이에요. 보통 5억 원, 배우자도 있으면 10억 원까지 공제돼요. 미국 주식은 6만 달러를 넘으면 미국 상속세 대상일 수 있어요. 개편 논의의 결과는 확인하지 못했으니 세무사에게 물어보세요.
  en: Inherited shares are valued at their mean close over two months either side of the death, taxed with the estate, and take that value as their cost. The return is due six months from the month's end. Usually ₩500M is deducted, or ₩1B with a surviving spouse. US shares above $60,000 can face US estate tax too. I could not confirm the outcome of proposed reforms, so ask a tax adviser.

crypto_tax:
  asked_as: [crypto tax, 코인 세금, 가상 자산 과세, 코인 과세]
  examples: [코인 수익도 세금 내나, 비트코인 과세 언제부터야, is bitcoin taxed in Korea, when does tax on crypto start, 코인 팔면 세금 신고해야 돼, do I pay tax on crypto profits, 비트코인 벌면 세금 내, 코인 세금 또 유예됐어, 코인 손실이랑 주식 이익 합쳐져, 업비트 수익 신고해야 돼, is bitcoin profit taxed in korea, when does coin tax start]
  ko: 2026년까지 판 가상자산의 차익에는 소득세가 없어요. 법으로는 2027년 1월 1일부터 한 해 순이익에서 250만 원을 빼고 22%를 과세하게 돼 있어요. 여러 번 미뤄진 제도이고, 또 바뀌었는지는 확인하지 못했어요. 주식 손익과는 합치지 않고, 미국 상장 코인 관련 주식과 ETF는 지금도 해외주식으로 과세돼요.
  en: Gains on crypto sold through 2026 are not taxed. By law, from 1 January 2027 the year's net gain above ₩2.5M is taxed at 22%. The start has been put off several times, and I could not confirm whether it has moved again. It is not netted with shares, and US-listed crypto stocks and ETFs are already taxed as overseas shares.

gold_tax:
  asked_as: [krx gold market, tax on gold, 금 현물 계좌, krx 금 시장, 금 투자, 골드바]
  examples: [금 투자 어떻게 하는 게 세금이 제일 적어, 골드바 금통장 금 etf 차이, 금 사는 방법, best way to buy gold in Korea, how is gold taxed, 금은 어디서 사야 세금 덜 내, cheapest way to own gold tax wise, 금은 어떻게 사는 게 제일 싸, 금 etf랑 금현물 계좌 차이, 실물 금 사면 부가세 붙어, 금통장 수익도 세금 떼, krx 금은 비과세 맞아, cheapest way to own gold, is gold profit taxed]
  see: [gold_units]
  ko: 세금이 가장 적은 건 KRX 금시장으로, 증권사 금현물 계좌에서 1g씩 사고팔고 차익이 비과세예요. 실물로 찾으면 부가세 10%를 내요. 국내 상장 금 ETF와 금 통장은 차익에 15.4%, 미국 상장 금 ETF는 250만 원을 빼고 22%이고, 골드바는 살 때 부가세 10%와 수수료가 붙어요. 국내 상장 금현물 ETF는 ISA와 연금 계좌에도 담을 수 있어요. 국내 금값은 국제 시세보다 비쌀 때가 있어요.
  en: The KRX gold market is taxed least; you trade by the gram in a broker's gold account, and gains are tax-free. Taking delivery costs 10% VAT. Korean-listed gold ETFs and bank gold accounts pay 15.4% on gains, US-listed ETFs 22% above ₩2.5M, and bars carry 10% VAT and a margin. A Korean-listed spot gold ETF also fits in an ISA or pension. Korean gold sometimes trades above the world price.

bond_tax:
  asked_as: [tax on bonds, 채권 세금, 저쿠폰 채권]
  examples: [채권 이자랑 매매차익 세금은, 국채 직접 사면 비과세야, how are bonds taxed, 채권 팔아서 번 건 세금 없어, 부자들이 쿠폰 낮은 국채 사는 이유, how is bond income taxed]
  ko: 채권을 직접 사면 이자에만 15.4%를 내고, 개인의 매매차익은 비과세예요. 그래서 표면금리가 낮고 값이 싼 채권은 같은 수익률에도 세금이 적어요. 국내 상장 채권 ETF는 분배금과 차익 모두 15.4%예요. 미국 상장 채권 ETF의 차익은 해외주식처럼 250만 원을 빼고 22%예요.
  en: On a bond held directly, interest is taxed at 15.4% and an individual's price gain is tax-free. So a low-coupon bond bought below par pays less tax for the same yield. Korean-listed bond ETFs pay 15.4% on both. Gains on US-listed ones are taxed as overseas shares.

health_insurance:
  asked_as: [health insurance premium, 건보료, 건강 보험료, 피부양자]
  examples: [배당 많이 받으면 건강보험료 오르나, 주식 수익 때문에 피부양자 탈락해, will dividends or gains raise my health insurance, 지역가입자 건보료에 배당 반영돼, can dividends cost me my dependant health cover, 주식으로 벌면 건강보험료 올라, 배당 때문에 피부양자 탈락해, 배당 천만원 넘으면 보험료 나와, 직장인도 배당에 건보료 붙어, 미장 수익도 건보에 잡혀, will dividends raise my health premiums, can i lose dependant health cover]
  see: [income_threshold]
  ko: 주식 매매차익은 국내든 해외든 건강보험료에 잡히지 않고, 이자와 배당은 한 해 1,000만 원을 넘으면 전부 잡혀요. 직장 가입자는 월급 밖의 소득이 2,000만 원을 넘을 때 넘는 부분에 약 8%를 더 내요. 피부양자는 소득 합계가 2,000만 원을 넘으면 자격을 잃고, 재산이 많으면 기준이 1,000만 원이에요. 국내 상장 해외 ETF의 차익은 배당으로 치고, ISA와 연금 계좌의 수익은 지금은 반영하지 않는 것으로 알려져 있어요. 내 경우는 공단에 확인하세요.
  en: Gains on shares do not count for health insurance, but interest and dividends count in full once they pass ₩10M a year. An employee pays about 8% on income other than pay above ₩20M. A dependant loses cover above ₩20M of total income, or ₩10M with much property. Gains on Korean-listed overseas ETFs count as dividends, while ISA and pension income is understood not to count at present. Check your case with the insurer.

dependants:
  asked_as: [dependant deduction, 부양 가족, 인적 공제]
  examples: [해외주식 수익 연말정산에 영향 있어, 아내나 아이가 주식으로 100만원 넘게 벌면 공제 빠지나, can I still claim my wife as a dependant if she has gains, 소득 없는 배우자가 해외주식으로 벌면 연말정산 기본공제, 와이프가 미장으로 100 넘게 벌면 공제 빠져, 애 계좌 수익 나면 부양가족 제외야, 주식 수익 회사가 알게 돼 연말정산, do my spouse's gains cost me the deduction]
  ko: 해외주식 양도차익은 연말정산에 넣지 않고 5월에 따로 신고해요. 다만 가족의 한 해 소득금액이 100만 원을 넘으면 기본공제 대상에서 빠지고, 여기에는 250만 원을 빼기 전의 해외주식 양도차익도 들어가요.
  en: Overseas gains are filed apart in May, and not in the year-end payroll settlement. But a family member with over ₩1M of income in the year no longer counts as a dependant, and that includes overseas gains before the ₩2.5M deduction.

holding_period_tax:
  asked_as: [long term holding discount, 장기 보유 공제]
  examples: [오래 들고 있으면 세금 깎아주나, is there a lower rate for long-term gains if I hold over a year, 오래 들고 있으면 세금 깎아줘, 1년 넘기면 세율 낮아져, is there a lower long term rate]
  ko: 일반 투자자의 주식에는 오래 들고 있다고 깎아 주는 세금이 없어요. 해외주식은 기간과 상관없이 22%예요. 여러 해에 나눠 팔면 해마다 250만 원 공제를 받을 수는 있어요.
  en: Korea gives an ordinary investor no discount for holding shares longer. Overseas gains are taxed at 22% however long you held. Selling over several years does use each year's ₩2.5M deduction.

cost_method:
  asked_as: [fifo, first in first out, moving average cost, 선입 선출, 이동 평균법]
  examples: [양도차익 계산할 때 어느 매수분부터 팔린 걸로 쳐, which lots count as sold first, 여러 번 나눠 샀으면 어느 가격으로 세금 계산, 먼저 산 것부터 팔린 걸로 쳐, which lot counts as sold]
  ko: 선입선출은 먼저 산 주식부터 판 것으로, 이동평균은 평균 단가에 판 것으로 보고 양도차익을 계산해요. 증권사마다 방식이 달라서 같은 매도에도 그해 세금이 달라져요. HAMA에서는 계좌마다 고를 수 있어요.
  en: FIFO treats the oldest shares as sold first, and the moving average uses their mean cost. Brokers differ, so the same sale can give a different tax for the year. In HAMA it is a setting of each account.

capital_dividend:
  asked_as: [return of capital, 감액 배당, 비과세 배당]
  examples: [세금 안 떼는 배당이 있다던데, why was no tax withheld on this dividend, 배당인데 세금을 안 뗐어, 세금 없는 배당 주는 회사, why was this dividend tax free]
  ko: 감액배당은 이익이 아니라 자본준비금을 줄여서 주는 배당이에요. 낸 돈을 돌려받는 것으로 보아 개인 소액주주에게는 배당소득세가 없고 금융소득에도 합산되지 않아요.
  en: A return-of-capital dividend is paid from capital reserves and not from profit. A small individual shareholder in Korea pays no dividend tax on it, and it does not count toward the ₩20M threshold.

moving_abroad:
  asked_as: [non resident, 비거주자]
  examples: [주재원 해외 파견 이민 가면 계좌는 어떻게 돼, what happens to my accounts if I move abroad, do I have to close my ISA if I am posted overseas, 이민 가면 계좌는 어떻게 돼, 주재원 나가도 isa 유지돼, im leaving korea what about my accounts]
  ko: 해외에 오래 살아 세법상 비거주자가 되면 ISA와 연금의 혜택, 해외주식 거래가 제한될 수 있고 사는 나라에서도 과세될 수 있어요. 파견 근무는 거주자로 남는 경우도 있어요. 떠나기 전에 증권사와 세무사에게 계좌별로 확인하세요.
  en: If living abroad makes you a non-resident, ISA and pension benefits and overseas trading can be restricted, and your new country may tax the accounts. A posted employee may stay resident. Ask your broker and a tax adviser about each account before you go.

reshoring_account:
  asked_as: [ria, 국내 시장 복귀 계좌, 복귀 계좌]
  examples: [미국 주식 팔고 국내로 돌아오면 양도세 감면, 국장 복귀 세금 혜택 지금 되는 거야, tax break for bringing money back to Korean stocks, 서학개미 복귀 양도세 감면 조건, 미국 주식 팔고 국장 오면 세금 면제라며, 서학개미 유턴 혜택, tax break for bringing money back to korea]
  ko: RIA(국내시장 복귀계좌)는 2025년 12월에 발표돼 2026년에 법이 된 제도로, 2026년 12월 31일에 끝나요. 2025년 12월 23일에 갖고 있던 해외주식을 이 계좌로 옮겨 팔고, 그 돈을 1년 동안 계좌 안의 국내 자산에 두어야 해요. 판 금액 5,000만 원까지의 양도차익을 5월까지 100%, 7월까지 80%, 연말까지 50% 공제해요. 다른 계좌에서 해외주식이나 국내 상장 해외 ETF를 순매수하면 혜택이 줄어요. 가입할 수 있는지는 증권사에 확인하세요.
  en: The RIA was announced in December 2025, became law in 2026 and ends on 31 December 2026. You move in overseas shares held on 23 December 2025, sell them, and keep the money there in Korean assets for a year. On up to ₩50M of proceeds, the gain is deducted by 100% until May, 80% until July and 50% to the year's end. Net purchases of overseas shares or Korean-listed overseas ETFs elsewhere reduce it. Ask your broker whether you can open one.

us_tax:
  asked_as: [w-8ben, ptp, 미국 현지 세금]
  examples: [미국에도 세금 신고해야 하나, do I owe tax to the IRS as a Korean resident, 미국에도 세금 신고해야 돼, irs에 낼 거 있어, do i owe america anything on my gains]
  ko: 미국 시민권이나 영주권이 없는 한국 거주자는 보통 미국에 신고할 것이 없어요. 매매차익은 한국에서만 과세하고, 배당은 15%를 떼고 들어와요. PTP로 지정된 일부 원자재·에너지 종목은 이익이 아니라 판 금액의 10%를 뗄 수 있어요. 미국 납세자라면 규칙이 전혀 다르니 세무사에게 확인하세요.
  en: A Korean resident who is not a US citizen or green-card holder usually files nothing there. Gains are taxed only in Korea, and dividends arrive with 15% withheld. Some commodity and energy partnerships (PTPs) can have 10% of the sale proceeds withheld. A US taxpayer faces quite different rules, and needs an adviser.

tax_changes:
  asked_as: [tax changes, 세법 개정, 세제 개편]
  examples: [올해부터 주식 세금 뭐가 바뀌었어, 내년 세법 개정 달라지는 것, what changed in investment tax this year, 2026년 달라진 세금 제도 요약, any new tax rules for investors in 2026, 올해부터 세금 뭐 달라져, 새해 바뀌는 주식 제도, any new tax rules this year]
  see: [transaction_tax, separate_dividend_tax, reshoring_account]
  ko: 2026년에는 거래세가 0.15%에서 0.20%로 올랐고, 고배당 기업 배당의 분리과세와 한 해만 있는 RIA가 생겼어요. 해외주식의 22%와 250만 원 공제, ISA와 연금의 한도는 그대로예요. 2027년부터는 가상자산 과세가 예정돼 있어요. 새 ISA를 만들고 한도 이월을 없애는 2026년 8월의 개정안은 통과됐는지 확인하지 못했어요.
  en: In 2026 the transaction tax rose from 0.15% to 0.20%, and separate taxation of high dividends and the one-year RIA began. The 22% on overseas gains, the ₩2.5M allowance and the ISA and pension limits are unchanged. Crypto tax is due from 2027. I could not confirm whether the August 2026 bill for a new ISA, which would also end carried-forward room, has passed.

where_to_file:
  asked_as: [hometax, wetax, 홈택스, 손택스, 위택스]
  examples: [신고는 어디서 해, 세무서 직접 가야 돼, 양도세 신고할 때 서류 뭐 필요해, 세금은 어디에 납부해, 지방소득세는 어디서 내, 세무사 없이 혼자 신고하는 방법, where do i file, which website do i pay the tax on, what documents do i need to file]
  see: [gains_tax_filing, late_filing]
  ko: 해외주식 양도세는 판 다음 해 5월에 국세청 홈택스(앱은 손택스)의 양도소득세 확정신고에서 하거나 주소지 세무서에서 해요. 증권사마다 양도소득 계산 내역을 받아 합쳐서 내고, 지방소득세는 위택스에서 따로 신고하고 내요. 많은 증권사가 3~4월에 신고 대행 신청을 받는데, 맡겨도 납부는 직접 해요. HAMA는 신고를 대신하지 않아요.
  en: File tax on overseas gains in May of the next year, on the National Tax Service's Hometax site (its app is Sontax) or at your local tax office. Get a gains statement from each broker and add them up. Local income tax is filed and paid separately on Wetax. Many brokers take requests in March or April to file for you, but you still pay it yourself. HAMA does not file.
