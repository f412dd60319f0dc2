# ISAs, pensions and other accounts. queries/lexicon.py says what each field is for.

isa:
  asked_as: [isa, 중개형 isa, 개인 종합 자산 관리 계좌]
  examples: [isa 혜택이 뭐야 왜 만들어, isa 비과세 한도 얼마까지, is an ISA worth opening, isa가 뭐가 좋은 건데, 남들 다 만드는 절세 통장 그거 뭐임, isa 꼭 만들어야 됨, 3년 묶이는 대신 세금 깎아준다는 계좌, isa 혜택 쉽게 좀, isa 단점은 없어, whats the point of an isa, is the korean isa worth opening]
  broad: true
  see: [isa_holdings, isa_maturity, pension]
  ko: ISA는 세금을 줄여 주는 계좌로 한 사람이 하나만 만들 수 있어요. 한 해 2,000만 원(못 채우면 이월), 모두 1억 원까지 넣고 3년 이상 유지하면, 이익과 손실을 합친 순이익 200만 원(서민형 400만 원)까지 비과세이고 나머지는 9.9%예요. 국내 상장 주식과 ETF만 담을 수 있어요.
  en: An ISA is a tax-saving account, one to a person. You may pay in ₩20M a year, with unused room carried forward, and ₩100M in all. After three years, net income is tax-free up to ₩2M (₩4M on a lower income) and taxed at 9.9% beyond. It holds only what is listed in Korea.

isa_room:
  asked_as: [isa carry forward, isa 한도 이월]
  examples: [isa 작년에 못 채운 한도 이월돼 날아가, isa 한도는 언제 새로 생겨, isa 한도 4천만원으로 늘었어, does unused ISA room carry over, isa 안 넣은 해의 한도는 쌓여, isa 올해 한도 12월 지나면 사라져, 작년에 비워둔 isa에 올해 4천 한꺼번에 넣어도 돼, can I catch up on last year's ISA allowance, isa 1년에 얼마까지 넣어, 작년에 못 넣은 만큼 올해 더 넣어도 돼, isa 일 년에 얼마까지 들어감, isa 만들어만 놔도 한도 쌓임, 해 바뀌면 isa 한도 새로 생겨, isa 4천 한 번에 입금 가능, isa 총 1억까지 맞아, does unused isa allowance pile up, whats the most i can put in an isa a year]
  ko: 못 채운 ISA 한도는 사라지지 않고 이월돼요. 가입한 해에 2,000만 원, 해가 바뀔 때마다 2,000만 원씩 늘어 모두 1억 원까지예요. 돈을 빼도 한도는 되살아나지 않아요. 연 4,000만 원으로 늘린다던 안은 법이 되지 않았고, 2027년부터 이월을 없애는 개정안은 결과를 확인하지 못했어요.
  en: Unused ISA room carries forward. You get ₩20M on opening and ₩20M more each new year, up to ₩100M. Withdrawing does not restore it. The proposed ₩40M a year never became law, and I could not confirm the outcome of a bill to end the carry-forward from 2027.

isa_withdrawal:
  asked_as: [isa withdrawal, isa 중도 인출, isa 중도 해지]
  examples: [isa 중간에 돈 빼도 돼 혜택 없어지나, isa 3년 전에 해지하면 불이익, isa 깨면 어떻게 돼 출금, can I take money out of my ISA early, penalty for closing an ISA before three years, isa에서 일부만 꺼내 써도 괜찮아, isa 판 돈 출금하면 비과세 혜택 깨져, do I lose the tax benefit if I withdraw from the ISA, isa 2년 만에 없애면 뱉어내는 거 있어, is my money locked in the ISA for three years, isa 돈 묶이는 거 아님, isa 3년 못 채우면 어케 됨, isa에서 원금만 살짝 빼도 됨, isa 뺐다가 다시 넣으면 한도 돌아와, isa 깨면 토해내야 돼, isa 수익금도 출금 되나, is my money locked up in the isa, can i dip into my isa early]
  see: [isa_maturity, cash_order]
  ko: 넣은 원금까지는 언제 빼도 혜택이 그대로예요. 다만 뺀 만큼 납입 한도가 되살아나지는 않아요. 3년이 되기 전에 원금보다 많이 빼거나 해지하면 혜택이 없어져, 배당과 과세 대상 이익에 일반 계좌처럼 15.4%를 내요. 따로 벌금은 없고, 국내 주식 매매차익은 그때도 비과세예요.
  en: You can withdraw up to what you paid in at any time, and keep the benefit. The room is not restored. Taking more than that, or closing, within three years forfeits the benefit, so dividends and taxable gains pay the usual 15.4%. There is no further penalty, and gains on Korean shares stay untaxed.

isa_maturity:
  asked_as: [isa maturity, isa 만기]
  examples: [isa 3년 지나면 해지해야 해 연장해야 해, isa 만기되면 주식 다 팔아야 하나, isa 해지하고 재가입 풍차, should I extend or close and reopen my ISA after three years, isa 3년 채운 다음엔 어떻게 해, what happens when my ISA matures, isa 만기 연장하는 게 나아, isa 만기일 길게 잡아도 돼, isa 3년 지나면 자동으로 끝나, isa 연장할까 해지하고 새로 팔까, isa 풍차돌리기가 뭐임, isa 끝나면 안에 주식 다 팔아야 됨, 의무 기간 채우고 그냥 둬도 돼, isa 기간 다 되면 뭐 해야 함, should i extend my isa or start a new one, what happens when the isa term ends]
  see: [isa_to_pension]
  ko: 3년은 최소 기간일 뿐이라, 그 뒤에는 계속 두거나 해지하거나 연금 계좌로 옮길 수 있어요. 해지하고 새로 만들면 비과세 200만 원(서민형 400만 원)을 새로 받지만 3년도 다시 시작해요. 연장하면 세금 정산이 미뤄지고 쌓인 한도가 유지되며, 만기 전에 신청해야 해요. 해지할 때는 보통 팔아서 현금으로 정산해요. 지난 3년 중 금융소득종합과세 대상이었다면 연장과 재가입이 안 돼요.
  en: Three years is only the minimum; after it you can keep the ISA, close it or move it to a pension. Closing and reopening gives a new ₩2M (or ₩4M) tax-free sum, and restarts the three years. Extending, which you request before maturity, defers the tax and keeps your room. Holdings are usually sold on closing. You can neither extend nor reopen if your financial income passed ₩20M in any of the last three years.

isa_to_pension:
  asked_as: [isa rollover, isa 연금 전환]
  examples: [isa 만기 자금 연금저축으로 옮기면 혜택, isa에서 연금으로 이전 전환 추가 공제, rolling my ISA into a pension, 만기 isa를 irp로 옮기는 법, isa 끝난 돈 연금으로 넘기면 뭐 더 줌, 연금으로 옮기면 300 추가 공제 진짜야, isa에서 연저로 며칠 안에 옮겨야 돼, 만기 자금 일부만 irp로 보내도 됨, 60일 안에 넘기라는 게 뭔 말, what do i get for rolling an isa into a pension, is there a bonus credit for moving isa money]
  ko: 만기된 ISA의 돈을 60일 안에 연금저축이나 IRP로 옮기면, 그 10%(최대 300만 원)만큼 그해 세액공제 대상이 늘어요. 3,000만 원을 옮기면 39만 6천 원 또는 49만 5천 원을 더 돌려받아요. 연 1,800만 원 한도와 별개이고, 현금으로 일부만 옮겨도 돼요. 공제받지 않은 부분은 연금저축에서 세금 없이 뺄 수 있어요.
  en: Move a matured ISA into pension savings or an IRP within 60 days, and 10% of it, up to ₩3M, is added to that year's credited sum. Moving ₩30M refunds an extra ₩396,000 or ₩495,000. It is outside the ₩18M yearly limit, goes in cash, and may be partial. What earned no credit can leave pension savings tax-free.

isa_types:
  asked_as: [isa types, 서민형, 신탁형, 일임형]
  examples: [isa 서민형 조건이 뭐야, 중개형 신탁형 일임형 차이, isa 두 개 만들 수 있어 가입 자격, who can open an ISA and can I have two, 은행 isa 있는데 증권사에 하나 더 만들어도 돼, 소득 없는 주부 학생도 isa 가입 되나, 서민형 조건이 뭐야, isa 비과세 400은 누가 받아, 일반형에서 서민형으로 바꿀 수 있나, isa 증권사마다 하나씩 만들어도 됨, 소득 없는 주부 학생도 isa 돼, 중개형 신탁형 뭐로 만들어, can i have two isas, which kind of isa do i qualify for]
  ko: ISA는 19세 이상 거주자가 모든 금융사를 통틀어 하나만 만들 수 있어요. 총급여 5,000만 원이나 종합소득 3,800만 원 이하면 서민형이 되어 비과세가 200만 원에서 400만 원으로 늘어요. 주식을 직접 사고파는 것은 중개형만 되고, 신탁형은 예금과 펀드를 고르며, 일임형은 금융사에 맡겨요. 지난 3년 중 금융소득종합과세 대상이었다면 가입할 수 없어요.
  en: A resident aged 19 or over may have one ISA across all firms. With pay up to ₩50M, or total income up to ₩38M, the tax-free sum is ₩4M in place of ₩2M. Only the brokerage type trades shares; the trust type holds deposits and funds, and the managed type is run for you. Anyone whose financial income passed ₩20M in the last three years is barred.

isa_holdings:
  asked_as: [what an isa may hold, isa에 담을 수 있는 것]
  examples: [isa에서 미국 주식 살 수 있어, isa에 뭘 담는 게 좋아, isa로 schd qqq 매수 되나, can I buy US stocks in my ISA, what can an ISA hold, isa로 해외 종목 매수 가능해, 국내주식은 원래 비과세인데 isa엔 뭘 담아야 이득, 그거 isa에서 살 수 있어, isa로 엔비디아 못 사, isa에서 미국 주식 주문이 안 되는데, 중개형으로 직투 가능, isa에 s&p500 담는 법, isa는 국내 것만 되나, isa 안에서 뭐뭐 살 수 있음, can an isa hold us shares, why cant i find voo in my isa]
  see: [isa, etf_tax]
  ko: ISA에는 국내 상장 주식과 ETF, 펀드만 담을 수 있어요. 애플이나 SCHD, QQQ처럼 해외에 상장된 것은 안 되고, 같은 지수를 따르는 국내 상장 ETF는 돼요. 일반 계좌에서 15.4%를 내는 국내 상장 해외 ETF와 배당주가 ISA의 덕을 가장 많이 봐요.
  en: An ISA may hold only shares, ETFs and funds listed in Korea. Apple, SCHD or QQQ cannot go in, but a Korean-listed ETF on the same index can. Those ETFs and dividend stocks gain most from it, since they are otherwise taxed at 15.4%.

isa_sales:
  asked_as: [selling inside an isa, isa 안의 매매]
  examples: [isa 안에서 팔면 세금 떼나, isa에서 받은 배당도 세금 내, are dividends or sales taxed inside my ISA, isa 배당은 15.4% 안 떼, is it taxed in my ISA, isa 안에서 사고팔면 그때마다 세금 떼, isa에서 단타 쳐도 혜택 유지돼, isa 배당은 세금 안 떼고 들어와, isa 200 넘는 수익은 몇 프로, isa 안에서 손실이랑 이익 합쳐줘, isa 9.9프로는 언제 내, am i taxed each time i sell inside the isa, how is isa profit taxed at the end]
  ko: ISA 안에서는 팔 때도 배당을 받을 때도 소득세를 떼지 않고, 해지할 때 한 번에 정산해요. 이익에서 손실을 뺀 금액 중 200만 원(서민형 400만 원)까지는 비과세, 나머지는 9.9%예요. 국내 주식의 매매차익은 원래 비과세라 정산에 들어가지 않아요. 증권거래세는 똑같이 내요.
  en: Inside an ISA no income tax is withheld on sales or dividends; it is all settled on closing. Income net of losses is tax-free to ₩2M (₩4M on a lower income), then taxed at 9.9%. Gains on Korean shares are untaxed anyway. The transaction tax is still due.

pension:
  asked_as: [pension savings, pension account, irp, tax credit, 연금 저축, 연금 계좌, 퇴직 연금, 세액 공제]
  examples: [연금저축 혜택이 뭐야, how does a pension savings account work, 연금저축이 뭔데 다들 하래, 연저펀 꼭 해야 됨, 연금 계좌 일 년에 얼마까지 넣어, 노후 계좌 장단점, 연금저축 왜 좋은 거임, irp가 뭐 하는 통장이야, how do korean pension accounts work, is a pension savings account worth it]
  broad: true
  see: [pension_holdings, pension_withdrawal]
  ko: 연금저축과 IRP에는 합쳐서 한 해 1,800만 원까지 넣을 수 있어요. 세액공제는 연금저축 600만 원, IRP를 합쳐 900만 원까지이고, 총급여 5,500만 원 이하면 16.5%, 넘으면 13.2%를 돌려받아요. IRP는 위험자산을 70%까지만 담을 수 있고 중도 인출이 더 까다로워요.
  en: Pension savings and an IRP take up to ₩18M a year together. The tax credit covers ₩6M in pension savings, or ₩9M with an IRP, at 16.5% on pay up to ₩55M and 13.2% above. An IRP may hold at most 70% in risky assets, and is harder to draw on early.

pension_or_irp:
  asked_as: [pension savings or irp, 연금 저축과 irp]
  examples: [연금저축이랑 irp 차이가 뭐야, irp도 따로 만들어야 하나, 연금저축 irp 어디에 먼저 넣어, do I need an IRP as well as pension savings, 연금저축 있는데 irp도 필요해, should I open an IRP too, 연저랑 irp 뭐가 달라, 600 300 나눠 넣으라는 이유, irp에만 900 다 넣으면 안 돼, 연금저축만 있어도 충분해, 둘 중 뭐부터 채워 연저 irp, do i need an irp as well, pension savings versus irp which first]
  see: [pension_credit, irp_withdrawal]
  ko: 한 해 600만 원보다 많이 넣어 공제받고 싶을 때 IRP가 필요해요. 연금저축은 600만 원까지, IRP를 더하면 900만 원까지 공제돼서 39만 6천 원 또는 49만 5천 원을 더 돌려받아요. 대신 IRP는 위험자산이 70%까지이고, 법에 정한 사유가 없으면 일부만 뺄 수 없으며, 수수료가 있는 곳도 있어요. 그래서 연금저축 600만 원을 먼저 채우는 사람이 많아요.
  en: An IRP matters once you want a credit on more than ₩6M a year. It lifts the limit to ₩9M, which refunds a further ₩396,000 or ₩495,000. In return it caps risky assets at 70%, allows partial withdrawal only on legal grounds, and may charge a fee. So many fill ₩6M of pension savings first.

pension_credit:
  asked_as: [pension tax credit, 연금 세액 공제]
  examples: [연금 넣으면 연말정산 얼마나 돌려받아, 입금만 하고 안 사도 공제 되나, 연봉 총급여에 따라 공제율 달라, how big is the refund for pension deposits, 연금저축 600 irp 900 채우면 환급액, how does the pension tax credit work, 900 채우면 연말정산 때 얼마 받아, 13월의 월급 연금으로 얼마나 늘어, 입금만 하고 etf 안 사도 공제됨, 연봉 5500 넘으면 환급 줄어, 148만원 돌려준다는 거 진짜임, 낸 세금 없어도 연금 환급 받나, how much refund does a pension contribution get me, do i have to invest it to get the credit]
  ko: 연금 세액공제는 12월 31일까지 계좌에 넣은 돈이 기준이라, 아무것도 사지 않아도 받아요. 공제율은 총급여 5,500만 원 이하 16.5%, 초과 13.2%예요. 연금저축 600만 원이면 99만 원 또는 79만 2천 원, IRP까지 900만 원이면 148만 5천 원 또는 118만 8천 원이고, 낼 세금보다 많이 돌려받지는 못해요.
  en: The pension credit goes by what you pay in by 31 December, whether or not you buy anything. It is 16.5% on pay up to ₩55M and 13.2% above. So ₩6M gives ₩990,000 or ₩792,000, and ₩9M with an IRP ₩1,485,000 or ₩1,188,000, but never more than your tax.

pension_deadline:
  asked_as: [pension deadline, 연금 납입 기한]
  examples: [지금 넣어도 작년 공제로 인정돼, 연금 언제까지 입금해야 올해 연말정산 돼, 12월에 한꺼번에 몰아 넣어도 되나, does a January deposit count for last year, deadline for pension contributions, 1월에 넣은 연금은 이번 연말정산에 들어가, 연금 작년 못 채운 공제 한도 이월돼, 1월에 넣은 거 작년 공제로 돼, 연금 12월에 몰아 넣어도 똑같아, 연말정산 받으려면 며칠까지 입금, 연금 해 넘겨서 넣었는데 소급 안 됨, 연저 매달 꼬박꼬박 넣어야 해, 지금 넣으면 이번 연말정산에 들어가, is it too late to contribute for last year, last day to top up my pension]
  ko: 12월 31일까지 넣은 돈만 그해 공제를 받고, 1월에 넣은 돈은 작년 것으로 돌릴 수 없어요. 매달 넣든 12월에 한꺼번에 넣든 공제는 같아요. 마지막 날의 입금 마감 시각은 금융사마다 다르고 IRP가 더 이른 편이에요. 못 채운 공제 한도는 이월되지 않아요.
  en: Only money paid in by 31 December earns that year's credit, and a January deposit cannot count for last year. One December payment earns the same as twelve monthly ones. The last day's cut-off differs by firm, and tends to be earlier for an IRP. Unused credit room does not carry forward.

pension_excess:
  asked_as: [excess pension deposits, 연금 초과 납입]
  examples: [연금에 공제 한도보다 더 넣으면 어떻게 돼, 600 900 넘게 초과 납입, 소득 없어도 연금저축 의미 있어, what if I pay in more than the credit limit, 연금에 900 넘게 넣으면 손해야, 공제 안 받은 돈은 그냥 뺄 수 있어, 초과로 넣은 거 내년에 공제 되나, 1800 꽉 채우는 이유, what if i overpay into my pension, any point contributing past the credit limit]
  ko: 공제 한도를 넘겨도 한 해 1,800만 원까지 넣을 수 있어요. 공제받지 않은 원금은 꺼낼 때 세금이 없고, 금융사에 신청하면 다음 해 이후의 공제로 돌릴 수도 있어요. 수익에 대한 세금은 꺼낼 때까지 미뤄져요. 낼 소득세가 없는 사람은 공제는 못 받고 이 혜택만 받아요.
  en: You may pay in up to ₩18M a year, beyond the credited sum. Deposits that earned no credit come out tax-free, or can be counted toward a later year's credit on request. Tax on their gains waits until withdrawal. Someone with no income tax gets only that, and no refund.

pension_withdrawal:
  asked_as: [pension withdrawal, 연금 중도 인출, 연금 해지, 기타 소득세]
  examples: [연금저축 지금 해지하면 얼마나 토해내, 연금 중간에 깨면 세금 불이익, 연금저축에서 일부만 빼도 돼, penalty for cashing out my pension early, can I withdraw from pension savings before 55, 연금저축 깨면 손해 얼마나 커, what does closing my pension savings early cost, 연금저축 55세 전에 찾으면, 연금 납입 중단하거나 해약하면 받은 공제 토해내나, what is the damage if I take everything out of my pension, 55세 전에 연금 깨면 어떻게 돼, 연저 해지하면 받은 거 다 토해, 집 살 때 연금저축 빼 써도 됨, 연금 16.5 떼는 건 언제야, 연금 돈 평생 묶이는 거임, 급전 필요한데 연저 일부만 인출, whats the penalty for raiding my pension early, can i get pension money before 55]
  see: [pension_payout, cash_order]
  ko: 연금이 아닌 방식으로 빼면 세액공제 받은 원금과 수익 전체에 16.5%를 내요. 그런 돈이 1,000만 원이면 165만 원이고, 13.2%를 돌려받았던 사람은 받은 것보다 더 내요. 공제받지 않은 원금은 가장 먼저, 세금 없이 나와요. 연금저축은 해지하지 않고 일부만 뺄 수 있고, 장기 요양이나 파산 같은 사유면 3.3~5.5%만 내요.
  en: Taken other than as a pension, all gains and all deposits that earned a credit are taxed at 16.5%. That is ₩1.65M on ₩10M, and more than the refund if yours was 13.2%. Deposits that earned no credit come out first, tax-free. Pension savings allow a partial withdrawal, and grounds such as long illness or bankruptcy cut the rate to 3.3% to 5.5%.

irp_withdrawal:
  asked_as: [irp withdrawal, irp 중도 인출, irp 해지]
  examples: [irp 중간에 일부 뺄 수 있어, 집 살 때 전세금으로 irp 인출 되나, irp 해지하면, can I take money out of an IRP for a house, irp는 조금만 못 빼, irp 중도인출 되는 사유, 전세금 때문에 irp 꺼낼 수 있나, irp 통째로 깨야 된다는 거 맞음, can i take part of my irp out, when is an irp withdrawal allowed]
  ko: IRP는 법에 정한 사유가 없으면 일부만 뺄 수 없고 전부 해지해야 해요. 무주택자의 주택 구입과 전세 보증금, 6개월 이상의 요양, 파산과 개인회생, 재난이 그 사유예요. 해지하거나 집 때문에 빼면 공제받은 원금과 수익에 16.5%를, 퇴직금에는 미뤄 둔 퇴직소득세를 내요.
  en: Without a legal ground, an IRP cannot be drawn in part, only closed. The grounds are a home or rental deposit for someone who owns none, six months' medical care, bankruptcy and disaster. On closing, or drawing for housing, credited deposits and gains pay 16.5%, and severance pay its deferred tax.

pension_payout:
  asked_as: [pension payout, 연금 수령, 연금 소득세]
  examples: [연금 나중에 받을 때 세금 얼마야, 연금 몇 살부터 어떻게 타, 연 1500만원 넘게 수령하면, how is my pension taxed when I retire and draw it, 은퇴하고 연금 탈 때 떼는 세율, 연금 받을 때 세금은, tax on pension payouts after 55, 연금 몇 살부터 받아, 나중에 받을 때 세금 얼마 떼, 연 1500 넘게 받으면 세금 폭탄이야, 지금 깎아주고 나중에 걷으면 조삼모사 아님, 연금 수령은 몇 년에 나눠야 돼, 노후에 탈 때 세율, how is my pension taxed once i retire, what age can i start drawing]
  ko: 55세가 넘고 가입한 지 5년이 지나면 연금으로 받을 수 있고, 세금은 69세까지 5.5%, 79세까지 4.4%, 그 뒤 3.3%예요. 공제받은 원금과 수익에서 받는 돈이 한 해 1,500만 원을 넘으면, 그 전액에 종합과세와 16.5% 중 하나를 골라요. 국민연금과 퇴직금, 공제받지 않은 원금은 이 1,500만 원에 들어가지 않아요. 처음 10년은 해마다 수령 한도가 있고, 넘는 부분은 중도 인출처럼 과세해요.
  en: From 55, and five years after opening, you can draw a pension taxed at 5.5% to age 69, 4.4% to 79 and 3.3% after. If payouts from credited deposits and gains pass ₩15M a year, all of them are taxed with other income or at 16.5%, as you choose. The national pension, severance pay and uncredited deposits do not count toward that. The first ten years have a yearly cap, above which money is taxed as an early withdrawal.

pension_holdings:
  asked_as: [what a pension may hold, 연금에 담을 수 있는 것]
  examples: [연금계좌에서 개별 주식 살 수 있어, 연금저축에 금 etf 레버리지 담을 수 있나, can I buy this ETF in my pension account, what can a pension hold, 연금저축으로 삼성전자 같은 종목 못 사, are leveraged or gold ETFs allowed in a pension, 연금 계좌로 삼전 못 사, 연저에서 개별주 매수 돼, 연금에 레버리지 안 담아지네, irp로 미국 주식 직접 가능, 연금저축에선 뭐 살 수 있음, can my pension hold single stocks, why wont my pension let me buy qqq]
  ko: 연금저축과 IRP에는 국내 상장 ETF와 펀드, 상장 리츠를 담을 수 있어요. 미국 지수, 채권, 금현물 ETF도 국내 상장이면 돼요. 개별 주식과 해외 상장 ETF, 레버리지·인버스 ETF는 안 돼요. IRP는 금선물이나 원유 같은 선물형 ETF도 대부분 안 되고, 위험자산이 70%까지예요. 상품별로 되는지는 증권사 앱에서 확인하세요.
  en: Pension savings and an IRP can hold Korean-listed ETFs, funds and listed REITs. That includes US index, bond and spot gold ETFs listed in Korea. They cannot hold single stocks, foreign-listed ETFs, or leveraged and inverse ones. An IRP also excludes most futures-based ETFs, and caps risky assets at 70%. Your broker's app shows whether a given fund is allowed.

irp_safe_assets:
  asked_as: [risky asset limit, 위험 자산 한도]
  examples: [irp 안전자산 30프로 뭘로 채워, 위험자산 70% 넘으면 강제로 팔리나, what counts as the safe 30% in an IRP, irp 70프로 한도 때문에 매수가 안 돼, why won't my IRP let me buy more stock funds, irp 70프로까지만 사지는 이유, 나머지 30은 뭘로 채워, 안전자산 30퍼 꼭 해야 됨, dc형 주식 100으로 못 해, irp 매수 주문이 비율 초과로 거부됨, 올라서 70 넘으면 강제로 팔려, why is my irp capped at 70 percent stocks, what counts as the safe 30 percent]
  ko: IRP와 DC형 퇴직연금은 주식형 ETF 같은 위험자산을 70%까지만 살 수 있어요. 나머지는 예금, 채권형·채권혼합형 ETF, 적격 TDF 등으로 채워요. 값이 올라 70%를 넘으면 추가 매수만 막히고 강제로 팔리지는 않는 것으로 알려져 있어요. 연금저축에는 이 한도가 없어요.
  en: An IRP or DC plan may put at most 70% in risky assets such as equity ETFs. The rest goes in deposits, bond or mixed-bond ETFs, or qualifying target-date funds. Passing 70% through price gains is understood to block purchases and force no sale. Pension savings have no such cap.

switching_in_a_pension:
  asked_as: [tax deferral, 과세 이연]
  examples: [연금 안에서 etf 팔고 갈아타면 세금 내나, 연금계좌 분배금도 과세돼, is switching funds inside a pension taxed, 연금저축에서 팔고 다른 etf로 바꿀 때 세금 떼, do I pay tax when I sell in my pension account, 연금 안에서 etf 갈아타면 세금 나와, 연저에서 익절해도 안 떼, 세금 미뤄준다는 게 뭔 이득, 연금 계좌 종목 바꾸면 불이익 있음, is selling inside my pension taxed, what does tax deferral buy me]
  ko: 연금 계좌 안에서는 팔거나 갈아타도 그때는 세금이 없어요. 나중에 꺼낼 때 연금이면 3.3~5.5%, 중도 인출이면 16.5%를 내요.
  en: Selling or switching inside a pension account is not taxed at the time. Tax comes when money leaves, at 3.3% to 5.5% as a pension or 16.5% if taken early.

foreign_tax_in_accounts:
  asked_as: [foreign tax credit, 외국 납부 세액]
  examples: [연금 isa에서 미국 etf 배당 이중과세 논란, are US dividends withheld even in a pension or ISA, 연금 계좌 미국 배당 이중과세 논란 뭐임, isa인데 미국 etf 분배금이 줄었어, 절세 계좌 배당 혜택 없어졌다며, are us dividends withheld even in my pension]
  ko: 2025년부터 ISA와 연금 계좌의 해외 ETF 분배금도 현지 세금(미국 15%)을 뗀 뒤에 들어와요. 전에는 국세청이 그 세금을 먼저 채워 줬어요. 매매차익의 세금이 미뤄지는 혜택은 그대로예요. 두 번 과세되지 않게 나중에 낼 세금에서 일부를 빼 주는데, 계좌별 계산은 확인하지 못했으니 증권사에 물어보세요.
  en: Since 2025, overseas ETFs in an ISA or pension pay out after foreign tax, which is 15% for the US. The tax office used to make that good in advance. Tax on price gains is still deferred. Part is credited against your later tax; I could not confirm the calculation for each account, so ask your broker.

severance:
  asked_as: [severance pay, dc plan, db plan, 퇴직금, dc형, db형]
  examples: [퇴직금 irp로 받으면 세금은, 회사 퇴직연금 db형 dc형 차이, what do I do with my severance pay, 회사 퇴직연금 dc로 바꾸는 게 나아, 퇴직금 내가 직접 굴릴 수 있어, 퇴사하면 퇴직금 왜 irp로 들어와, db or dc for my company plan]
  broad: true
  ko: DB형은 퇴직 전 임금과 근속 연수로 퇴직금이 정해지고, DC형은 회사가 넣어 준 돈을 내가 굴려 결과도 내 몫이에요. 퇴직금은 보통 IRP로 받고, 찾을 때까지 퇴직소득세가 미뤄져요. 55세 이후 연금으로 받으면 그 세금이 30% 줄고, 11년째부터는 40% 이상 줄어요. 한꺼번에 찾으면 전부 내요.
  en: A DB plan sets severance by final pay and years served; in a DC plan you invest the employer's payments and bear the result. Severance usually goes into an IRP, where its tax waits. Drawn as a pension from 55, that tax falls by 30%, and by 40% or more from the eleventh year. A lump sum pays it in full.

account_transfer:
  asked_as: [account transfer, 타사 대체, 계좌 이전, 실물 이전]
  examples: [증권사 옮기려면 주식 팔아야 해, 연금저축보험 펀드로 이전 되나, 일반 계좌 주식을 isa로 옮길 수 있어, can I move my shares to another broker or into my ISA, 다른 증권사로 주식 그대로 옮길 수 있어, can I transfer my account without selling, 연금저축 은행에서 증권사로 옮기면 불이익, 타사로 옮기면 평단이랑 세금은, 증권사 갈아타고 싶은데 주식 그대로 가져가져, 타사 대체 출고하면 세금 나와, 일반 계좌 주식 isa로 바로 못 넣어, 앱 바꾸면 평단 유지돼, 연금저축 다른 회사로 옮기면 해지야, 보험사 연금 증권사로 가져오기, can i move to another broker without selling, can i shift shares i own into the isa]
  ko: 일반 계좌의 주식은 팔지 않고 다른 증권사로 옮길 수 있고, 세금도 없어요. ISA와 연금 계좌에는 현금만 넣을 수 있어서, 가진 주식은 팔고 그 안에서 다시 사야 해요. ISA와 연금 계좌 자체는 해지하지 않고 이전을 신청하면 혜택이 이어져요. 이때 ISA와 연금저축은 보통 현금으로 옮기고, 연금저축보험은 해지 공제가 있을 수 있어요.
  en: Shares in a general account can move to another broker unsold and untaxed. An ISA or pension takes only cash, so you must sell and buy again inside it. Those accounts keep their benefits if you transfer them instead of closing. An ISA or pension savings usually moves as cash, and an insurer may deduct a surrender charge.

which_account:
  asked_as: [asset location, 계좌 고르기]
  examples: [연금저축 isa 일반 중에 어디부터 채워, 어느 계좌에서 사는 게 유리해, 배당주는 어떤 계좌에 넣어야 돼, which account should I fill first, which stocks belong in which account, isa랑 연금저축 차이가 뭐야, how do an ISA and a pension differ, 여윳돈은 어느 계좌에 먼저 넣는 게 이득, "where should new money go, ISA or pension", 월 100 있으면 어느 계좌부터 채워, isa랑 연금 중에 뭐 먼저, s&p500은 어느 통장에서 모으는 게 유리, 절세 계좌 순서 국룰, 배당주는 어디에 담는 게 나음, 계좌 세 개 용도를 어떻게 나눠, where should new money go first, best account for holding us index funds]
  see: [isa, pension]
  ko: 55세까지 묶어 둘 돈은 연금 계좌가 유리해요. 연 600만 원(IRP 포함 900만 원)까지 13.2~16.5%를 돌려받지만, 일찍 빼면 16.5%를 내요. 3년쯤 둘 돈으로 배당주나 국내 상장 해외 ETF를 산다면 ISA가 나아요. 곧 쓸 돈과 미국 상장 주식은 일반 계좌예요. 국내 주식의 매매차익은 일반 계좌에서도 비과세예요.
  en: Money that can wait until you are 55 does best in a pension, which refunds 13.2% to 16.5% of up to ₩6M a year (₩9M with an IRP) but charges 16.5% on early withdrawal. For three years or so, an ISA suits dividend stocks and Korean-listed overseas ETFs. Money needed soon, and US-listed shares, belong in a general account, where gains on Korean shares are untaxed too.

cash_order:
  asked_as: [withdrawal order, 인출 순서]
  examples: [급전 필요한데 어느 계좌에서 먼저 빼야 손해가 적어, 목돈 쓸 일 생기면 뭐부터 깨야 해, which account should I take cash from first, 돈 필요한데 세 계좌 중 어디서 빼야 세금 불이익 적어, "I need cash, which account is cheapest to withdraw from", 연금 isa 일반 중에 뭘 먼저 깨는 게 나아, 돈 필요하면 어느 계좌부터 헐어, 급전 천만원 뭐부터 팔아야 세금 적어, isa랑 일반 중에 어디서 빼는 게 덜 손해, 목돈 나갈 때 깨는 순서, which account should i tap first, cheapest place to raise cash from]
  see: [isa_withdrawal, pension_withdrawal]
  ko: 세금만 보면 예수금과 일반 계좌의 국내 주식이 가장 가볍고, 연금 계좌가 가장 무거워요. 국내 주식은 거래세 0.20%만 내고, 해외주식은 그해 순이익 250만 원까지 세금이 없어요. ISA는 원금까지 불이익 없이 뺄 수 있지만 한도가 돌아오지 않아요. 연금은 공제받은 원금과 수익에 16.5%를 내요. 판 돈은 국내 2영업일, 미국은 2~3영업일 뒤에 출금돼요.
  en: By tax alone, cash and Korean shares in a general account cost least to draw on, and a pension most. Korean shares pay only the 0.20% transaction tax, and overseas ones nothing up to ₩2.5M of the year's gain. An ISA returns your deposits without penalty, but the room is lost. A pension pays 16.5% on credited deposits and gains. Proceeds can be withdrawn in two business days, or two to three for US shares.

broker_failure:
  asked_as: [broker failure, 증권사 파산]
  examples: [증권사 망하면 내 주식은 어떻게 돼, 운용사 파산하면 etf 돈 날리나, are my shares safe if the broker goes bust, 토스 망하면 내 주식 날아가, 증권사에 1억 넘게 둬도 안전함, 앱 회사 문 닫으면 예수금은, 작은 증권사 써도 괜찮나, 내 주식은 실제로 어디 보관돼, what if my brokerage goes under, are my shares safe if the broker collapses]
  ko: 증권사가 망해도 주식은 예탁결제원에 따로 보관돼 있어 내 것으로 남아요. 예수금은 한국증권금융에 따로 맡겨지고, 1억 원까지 예금자 보호도 받아요. ETF의 자산도 운용사가 아닌 수탁 은행에 있어요. ELS와 ETN, 발행어음은 그 증권사의 빚이라 잃을 수 있어요.
  en: If a broker fails, your shares stay yours, held apart at the securities depository. Cash is kept apart too, and insured to ₩100M. An ETF's assets sit with a custodian, not its manager. ELS, ETNs and a broker's notes are its own debts, and can be lost.

principal_guarantee:
  asked_as: [deposit insurance, 원금 보장, 예금자 보호]
  examples: [채권 etf는 원금 손실 없어, is my capital guaranteed or insured, etf도 원금 보장 돼, 예금처럼 1억까지 보호되는 거야, 절대 안 잃는 상품 있어, 채권형이면 손실 안 나지, is my principal protected, can i lose money in a safe fund]
  see: [duration]
  ko: 주식과 ETF는 채권형이어도 원금이 보장되지 않아요. 채권 ETF는 금리가 오르면 내리고, 만기가 길수록 크게 내려요. 예금자 보호는 예금과 증권사 예수금에만 적용돼요.
  en: No share or ETF guarantees your capital, bond ETFs included. They fall when rates rise, and the longer their bonds the more. Deposit insurance covers only deposits and cash at a broker.
