# Funds, bonds and other products. queries/lexicon.py says what each field is for.

etf:
  asked_as: [etf, exchange traded fund, 상장 지수 펀드]
  examples: [etf는 주식이랑 뭐가 달라, how does an ETF work, etf가 주식이랑 뭐가 달라, 여러 종목 묶어서 한 번에 사는 거, 이티에프가 뭐임, etf는 안전한 거야, etf 사면 그 회사 주주야, what is an etf in plain words]
  broad: true
  see: [etf_fees, etf_tax]
  ko: ETF는 여러 종목을 담은 펀드를 주식처럼 사고팔게 만든 거예요. 한 주만 사도 지수 전체에 나눠 투자한 셈이라, 한 회사가 망해도 타격이 작아요. 시장이 내리면 함께 내리고 원금은 보장되지 않아요. 보수는 매일 조금씩 가격에서 빠지고, 받은 배당은 분배금으로 줘요.
  en: An ETF is a fund of many holdings that trades like a share. One unit spreads your money over a whole index, so one company's failure hurts little. It still falls with the market, and nothing is guaranteed. Its fee comes out of the price daily, and it passes dividends on.

choosing_etf:
  asked_as: [choosing an etf, etf 고르는 법]
  examples: [같은 지수인데 tiger kodex ace 뭐가 달라, etf 고를 때 뭘 봐야 해, spy voo 차이, how do I choose between ETFs on the same index, 같은 지수 etf는 운용사 아무거나 사도 똑같아, 같은 지수인데 운용사만 다르면 뭐 골라, kodex tiger ace 중 어디 거, spy랑 voo 차이, etf 고를 때 뭘 봐, 같은 s&p인데 가격이 왜 달라, does it matter which provider's index fund, how do i pick between near identical funds]
  see: [etf_fees, nav]
  ko: 같은 지수를 따르는 ETF는 수익률이 거의 같고, TIGER나 KODEX 같은 앞 이름은 운용사의 상표예요. 차이는 기타 비용까지 합친 보수, 순자산과 거래량, 환헤지 여부에서 나요. 규모가 크면 사고팔 때의 가격 차가 작아요. 한 주 가격이 싸다고 유리하지는 않아요.
  en: ETFs on one index return almost the same, and names such as TIGER or KODEX are the managers' brands. They differ in total costs, size, trading volume and hedging. A larger one has a narrower spread. A lower price per unit is no advantage.

etf_names:
  asked_as: [synthetic etf, 합성 etf]
  examples: [etf 이름 뒤에 합성 액티브 붙은 건 무슨 뜻, what does synthetic mean in a fund name, etf 뒤에 붙은 tr 합성 액티브 뜻, etf 이름 읽는 법, what do the letters in a fund name mean]
  ko: ETF 이름은 운용사 상표, 따르는 지수, 방식의 순서예요. (H)는 환헤지, TR은 분배금 재투자, 액티브는 운용사가 종목을 조정한다는 뜻이에요. 합성은 자산을 직접 사지 않고 증권사와의 계약으로 수익률을 받는 방식이라, 그 증권사의 신용 위험이 조금 있어요.
  en: A Korean ETF's name gives the brand, the index and then the method. (H) is hedged, TR reinvests payouts, and active lets the manager adjust holdings. A synthetic fund gets its return by contract with a broker, and so bears a little of that broker's credit risk.

etf_closure:
  asked_as: [etf closure, etf 상장 폐지]
  examples: [etf도 상장폐지되면 돈 날려, what if my ETF closes down, 규모 작은 etf 없어지면 내 돈은, etf도 상폐되면 돈 날려, 운용사 망하면 내 etf는, what if the fund shuts down]
  ko: ETF는 상장폐지돼도 휴지가 되지 않고, 그때의 순자산가치에서 비용을 뺀 돈을 돌려받아요. 주로 규모가 50억 원 아래로 작아진 상품이 대상이고 미리 공시돼요. 그 전까지 시장에서 팔 수도 있어요. 원하지 않는 때에 손익과 세금이 확정된다는 점은 불리해요.
  en: A closing ETF pays you its net asset value less costs, so it does not go to zero. In Korea it is mostly funds under ₩5B that close, with notice. You can sell before then. The drawback is that your gain or loss, and its tax, are fixed at a time you did not choose.

etf_overlap:
  asked_as: [etf overlap, etf 중복]
  examples: [s&p랑 나스닥 둘 다 사면 겹쳐 분산 되나, am I buying the same stocks twice with two index funds, voo qqq 같이 들고 있으면 중복이야, is it redundant to hold both an S&P and a Nasdaq fund, s&p랑 나스닥 같이 사면 분산 돼, etf 여러 개인데 속은 똑같은 거 아냐, 엔비디아 있는데 나스닥 etf도 사면 겹쳐, spy qqq 둘 다 들 필요 있어, am i buying the same companies twice, is holding both index funds pointless]
  ko: S&P 500과 나스닥 100은 많이 겹쳐요. 나스닥 100 종목의 대부분이 S&P 500에도 있고, 엔비디아·애플·마이크로소프트가 양쪽에서 모두 큰 비중이에요. 둘을 함께 사거나 그 종목을 따로 더 사면, 분산보다는 대형 기술주 비중을 늘리는 셈이에요. 정확한 구성은 운용사 홈페이지에 있어요.
  en: The S&P 500 and Nasdaq 100 overlap heavily. Most of the Nasdaq 100 is in the S&P too, and Nvidia, Apple and Microsoft are large in both. Holding both, or those stocks on top, adds weight in big technology more than it diversifies. The manager's site lists exact holdings.

etf_fees:
  asked_as: [expense ratio, management fee, 총보수, 운용 보수, 실부담 비용]
  examples: [etf 수수료는 언제 어떻게 빠져나가, how is an ETF's fee charged, 보수 0.1프로 차이가 커, is the fund skimming fees off me, 보수는 따로 내는 거야, 총보수 말고 숨은 비용 있다며, 0.1프로 차이가 커, etf 들고만 있어도 돈 나가, 운용 수수료 청구된 적이 없는데, how is the expense ratio charged, do small fund fees matter]
  ko: ETF의 보수는 따로 내지 않고 매일 조금씩 가격에서 빠져요. 연 0.1%면 1,000만 원에 한 해 1만 원이에요. 총보수 밖에 기타 비용과 매매 비용도 있어서 실제 부담은 조금 더 커요.
  en: An ETF's fee is not billed; it comes out of the price a little each day. At 0.1% a year it is ₩10,000 on ₩10M. Other running and trading costs make the true figure somewhat higher.

nav:
  asked_as: [nav, net asset value, tracking error, etf premium, 순자산 가치, 괴리율, 추적 오차]
  examples: [etf 가격이 실제 가치보다 비싸게 거래돼, why does an ETF trade above its value, 괴리율 높을 때 사면 손해야, what is tracking error, etf가 실제 가치보다 비싸게 거래된대, 괴리율 크면 사면 안 돼, inav가 뭐야, why is the fund trading at a premium]
  ko: NAV는 ETF가 담은 자산의 한 주당 가치이고, 괴리율은 시장 가격이 그보다 얼마나 비싸거나 싼지예요. 추적오차는 NAV가 지수와 어긋난 정도예요. 우선주에서 괴리율은 보통주보다 얼마나 싼지를 말해요.
  en: NAV is the value per share of what an ETF holds, and the premium or discount is how far its price is from that. Tracking error is how far the NAV strays from its index.

overseas_etf_timing:
  asked_as: [overseas etf timing, 해외 etf 시차]
  examples: [미국 지수는 올랐는데 내 국내 etf는 왜 안 올라, tiger s&p500이 지수랑 다르게 움직여, why does my Korean-listed fund not move the same as the index, 간밤 나스닥 오른 게 타이거 etf엔 언제 반영돼, why does my TIGER fund lag the S&P, 미국은 올랐는데 내 국내 etf는 왜 내려, 미장 닫혔는데 tiger s&p는 왜 낮에 움직여, 지수랑 etf 등락률이 안 맞아, 간밤 상승분은 언제 반영돼, kodex 나스닥이 본장만큼 안 올랐어, the s&p rose but my korean fund didnt, why does my us fund move during seoul hours]
  see: [hedging, nav]
  ko: 국내 상장 미국 ETF는 간밤의 미국 지수를 다음 날 한국 장이 열릴 때 반영하고, 낮 동안에는 미국 선물과 환율을 따라 움직여요. 환헤지가 없으면 원화가 1% 강해질 때 지수가 그대로여도 약 1% 내려요. 그래서 하루 등락은 지수와 다를 수 있어요.
  en: A Korean-listed US ETF takes in the night's index move at Seoul's next open, and follows US futures and the won through the day. Unhedged, it falls about 1% when the won gains 1%, though the index stands still. So its day can differ from the index's.

distribution:
  asked_as: [distribution, total return, monthly dividend, 분배금, 월배당, tr, 총수익]
  examples: [etf도 배당 나와, 월배당 받으면 그만큼 주가 깎이는 거 아냐, are monthly payouts free money, tr 상품은 분배금이 어디로 가, etf도 배당 줘, 월배당이 더 이득이야, 분배금 받으면 가격 떨어져, 배당 자동 재투자 되는 거 있어, do etfs pay dividends, is monthly income better than reinvesting]
  broad: true
  ko: 분배금은 ETF가 받은 배당과 이자를 나눠 주는 돈이고, 준 만큼 가격이 내려가요. 매달 준다고 수익이 더 나는 것은 아니에요. 총수익(TR)은 가격 변화에 분배금 재투자까지 합친 값이에요.
  en: A distribution is an ETF passing on its dividends and interest, and its price drops by as much. Paying monthly earns nothing extra. Total return is the price change with distributions reinvested.

hedging:
  asked_as: [currency hedge, hedged, unhedged, 환헤지, 환헷지, 환노출]
  examples: [(h) 붙은 거랑 안 붙은 거 차이, 원화로 산 미국 etf도 환율 영향 받아, does the exchange rate affect my Korean-listed US fund, what does the (H) mean, 국내 상장이라 원화로 샀으니 환율 상관없지, 환헤지랑 환노출 중 뭐가 나아, hedged or unhedged, h 붙은 게 뭐야, 환율 신경 안 쓰는 etf 있어, 헤지 비용 얼마나 들어, 환율 떨어질 거 같으면 h 사야 돼, 장기면 환노출이 낫다던데, 헷지형은 왜 수익률이 낮아, hedged or unhedged for the long run, can i remove the currency risk]
  ko: 이름에 (H)가 붙은 환헤지 상품은 환율 변동을 지우고 자산 가격만 따라가요. 환노출 상품은 달러가 오르면 더 벌고 내리면 덜 벌어요. 미국 금리가 한국보다 높을 때는 대략 그 차이만큼 해마다 헤지 비용이 들어요.
  en: A hedged fund, marked (H) in Korea, removes the exchange rate and follows only the asset. An unhedged one gains when the dollar rises and loses when it falls. While US rates are above Korea's, hedging costs about the difference each year.

leveraged_etf:
  asked_as: [leveraged etf, inverse etf, volatility decay, 레버리지 etf, 인버스, 곱버스, 음의 복리]
  examples: [레버리지 오래 들고 있으면 왜 녹아, 2배 3배 etf 장기 투자해도 돼, tqqq soxl 장투 위험, why do 3x funds decay if held long term, 지수는 제자리인데 3배짜리는 왜 손실, 2배면 1년 수익도 두 배야, the index was flat but my 3x fund is down, 인버스로 하락에 보험 드는 거 괜찮아, how does an inverse fund work, tqqq 장기 보유하면 왜 안 돼, 2배짜리는 수익도 딱 두 배야, 횡보하면 녹는다는 게 뭔 말, 곱버스 존버하면 돌아와, 어차피 우상향이면 3배가 낫지 않아, 속슬 오래 들고 가도 됨, why not just hold 3x forever, index is flat but my 2x fund lost money]
  ko: 레버리지·인버스 ETF는 하루 수익률의 배수를 따라가요. 지수가 10% 내렸다가 11.1% 올라 제자리여도 2배 상품은 20% 내리고 22.2% 올라 약 2% 손해예요. 오르내림이 반복될수록 깎여서 오래 들기에는 불리해요.
  en: Leveraged and inverse ETFs multiply each day's return. If an index falls 10% and rises 11.1% back, a 2x fund falls 20% and rises 22.2%, and is down about 2%. The more the market swings, the more they decay, so they suit long holding badly.

leverage_rules:
  asked_as: [leveraged etf requirements, 기본 예탁금, 사전 교육]
  examples: [레버리지 etf 사려면 교육 들어야 해 예탁금, why can't I buy a leveraged fund yet, 레버리지 사려니까 교육 들으래, 곱버스 주문이 막혀 예탁금, why do i need a course to buy a 2x fund]
  ko: 국내 레버리지 ETF와 곱버스를 사려면 금융투자교육원의 온라인 교육을 듣고 이수 번호를 증권사에 등록해야 해요. 처음에는 보통 기본예탁금 1,000만 원도 필요해요. 해외 레버리지 상품에도 2025년 12월부터 교육이 요구돼요. 그 뒤에 바뀐 요건은 확인하지 못했으니 증권사에서 보세요.
  en: To buy a Korean leveraged or double-inverse ETF, you take an online course and register it with your broker. A first-time buyer usually needs a ₩10M deposit too. Overseas leveraged products have needed a course since December 2025. I could not confirm later changes, so check with your broker.

covered_call:
  asked_as: [covered call, covered call etf, 커버드 콜, 커버드 콜 etf]
  examples: [연 15% 월배당 준다는 etf 함정이 뭐야, 커버드콜 원금 까먹나, jepi jepq 단점, what is the catch with very high yield income funds, 분배율 높은 etf는 원금 깎아서 주는 거야, 커버드콜은 상승장에서 왜 못 올라, 연 12프로 월배당 etf는 어떻게 그렇게 줘, 분배금 많은데 원금이 깎여, 제 살 깎아먹기라는 게 맞아, 상방 막혀 있다는 게 뭔 뜻, 커버드콜로 생활비 받아도 돼, whats the catch with high income option funds, why does it lag when the market rallies]
  see: [distribution]
  ko: 커버드콜은 주식을 들고 있으면서 콜옵션을 팔아, 그 대가를 분배금으로 주는 방식이에요. 오를 때의 이익은 일부 포기하고 내릴 때의 손실은 거의 그대로 져요. 분배율이 높아도 원금이 줄 수 있으니 분배금을 합친 총수익으로 견주세요.
  en: A covered-call fund holds shares, sells call options on them and pays out the premium. It gives up part of any rise and bears nearly all of a fall. A high payout can come with shrinking capital, so compare total returns.

fund:
  asked_as: [mutual fund, index fund, active etf, etn, 펀드, 인덱스 펀드, 액티브 etf]
  examples: [펀드랑 etf 차이 etn은, how do mutual funds and ETNs differ from ETFs, 은행에서 파는 펀드랑 etf 차이, 펀드 환매는 왜 오래 걸려, mutual fund or etf]
  broad: true
  ko: 일반 펀드는 하루 한 번 정해지는 기준가로 가입하고 환매하며, ETF는 주식처럼 바로 사고팔고 보수가 대체로 낮아요. 인덱스는 지수를 따라가고 액티브는 운용사가 골라요. ETN은 증권사가 수익을 약속한 증권이라 그 증권사의 신용 위험이 있어요.
  en: A mutual fund deals once a day at its net asset value; an ETF trades like a share and usually costs less. Index funds follow an index, and active ones a manager. An ETN is a broker's promise to pay a return, so it carries that broker's credit risk.

reit:
  asked_as: [reit, 리츠]
  examples: [리츠는 어떻게 배당을 줘 위험은, how do property funds pay dividends, 소액으로 건물 월세 받는 주식, 리츠는 왜 금리에 약해, how do property trusts work]
  broad: true
  ko: 리츠는 부동산의 임대 수익 대부분을 배당으로 주는 회사예요. 빚을 많이 써서 금리가 오르면 불리하고, 자산을 늘릴 때 유상증자를 자주 해요. 배당은 보장되지 않고, 공실이 늘거나 건물값이 내리면 주가와 함께 줄 수 있어요.
  en: A REIT owns property and pays out most of the rent. It borrows heavily, so rising rates hurt it, and it often issues shares to grow. The dividend is not guaranteed, and can fall with the price if vacancies rise or property values drop.

cash_fund:
  asked_as: [cma, money market fund, mmf, 파킹 etf, 파킹 통장, 파킹형]
  examples: [잠깐 쉬는 돈 어디 넣어둬, 몇 달 뒤 쓸 단기 자금 굴리기, where can I park cash for a few months, 석 달 뒤 쓸 돈 어디 둘까, 예수금 그냥 두면 이자 붙어, 파킹통장이랑 cd금리 etf 차이, 노는 예수금 어디 두면 이자 붙어, cd금리 etf는 손실 안 나, 파킹통장이랑 cma 뭐가 나아, 하루만 넣어도 이자 주는 거, 달러 놀리기 아까운데 rp sgov, 대기 자금 보관할 곳, where can idle cash earn something, somewhere safe to keep money for a few weeks]
  ko: CMA와 파킹형 ETF는 쉬는 돈을 아주 짧은 채권 등에 굴려 하루 단위로 이자를 붙여요. 값은 거의 출렁이지 않지만 대부분 예금자 보호 대상은 아니에요.
  en: A CMA or money-market fund puts idle cash in very short debt and earns interest daily. Its value hardly moves, but most are not insured deposits.

bond:
  asked_as: [bond, treasury, 채권, 국채]
  examples: [채권은 어떻게 돈 버는 거야 안전해, do bonds cushion a stock crash, 채권 투자 어떻게 해, why would anyone hold bonds, 채권이 뭔지 쉽게, 나라에 돈 빌려주고 이자 받는 거, 채권이랑 예금 뭐가 달라, 채권은 왜 섞으라는 거야, how do bonds work, why own bonds at all]
  broad: true
  see: [bonds_and_rates, duration]
  ko: 채권은 정부나 회사에 돈을 빌려주고 정해진 이자와 만기의 원금을 받는 거예요. 발행자가 망하지 않으면 만기까지의 수익은 살 때 정해지지만, 중간에 팔면 금리에 따라 손해도 봐요. 경기 침체로 주가가 내릴 때는 국채가 완충이 된 적이 많아요. 물가와 금리가 함께 뛴 2022년에는 주식과 같이 내렸어요.
  en: A bond is a loan to a government or company that pays set interest and its principal at maturity. Held to the end its return is known, barring default, but sold earlier it can lose as rates move. Government bonds have often cushioned stocks in recessions. In 2022, when inflation and rates jumped, both fell together.

bonds_and_rates:
  asked_as: [bond prices and rates, 채권 가격과 금리]
  examples: [금리 오르면 채권 가격은 왜 떨어져, 금리 내리면 채권 오르나, why do bonds fall when rates rise, why does my bond fund lose money when yields rise, 금리 오르면 채권은 왜 떨어져, 국채 etf인데 왜 손실이야, 금리랑 채권값 반대인 이유, 안전자산이라더니 채권이 빠져, 금리 내리면 채권으로 돈 벌어, why is my bond fund losing money, why do prices fall when yields rise]
  see: [duration, rates_and_stocks]
  ko: 채권의 이자는 고정돼 있어서, 금리가 오르면 이자가 적은 옛 채권은 값이 내려야 팔려요. 연 3% 채권은 새 채권이 4%를 주면 그 차이만큼 싸져요. 만기가 길수록 크게 움직여서, 듀레이션이 15년이면 금리 1%p 상승에 약 15% 내려요. 금리가 내리면 반대예요.
  en: A bond's interest is fixed, so when rates rise an old bond must get cheaper to compete. One paying 3% falls until it yields the 4% that new ones pay. Longer bonds move more; with a duration of 15 years, a rise of one point costs about 15%. Falling rates do the reverse.

duration:
  asked_as: [duration, 듀레이션]
  examples: [장기채가 단기채보다 왜 더 크게 움직여, why are long bonds so volatile, 금리 1프로에 채권 얼마나 움직여, 만기 길수록 왜 더 출렁여, how sensitive is a bond to rates]
  ko: 듀레이션은 채권값이 금리에 얼마나 민감한지를 햇수로 나타낸 거예요. 7년이면 금리가 1%p 오를 때 값이 약 7% 내리고, 1%p 내릴 때 약 7% 올라요.
  en: Duration, in years, is how sensitive a bond is to rates. At seven, its price falls about 7% when rates rise one point, and gains as much when they fall.

long_bonds:
  asked_as: [long term yields, term premium, 장기 금리, 기간 프리미엄]
  examples: [기준금리 내렸는데 장기채 tlt는 왜 안 올라, the Fed cut so why are long bonds down, 연준 금리 인하에도 30년 국채가 마이너스인 이유, why is TLT still down after rate cuts, 금리 인하했는데 30년물 etf는 왜 빠져, 미국 장기채 물렸는데 왜 안 와, 기준금리 내려도 장기 금리는 왜 올라, tlt 언제 오르는 구조야, fed cut but long treasuries fell, why isnt tlt recovering]
  see: [duration]
  ko: 중앙은행이 정하는 것은 단기 금리이고, 장기채는 시장이 정하는 10년·30년 금리를 따라요. 장기 금리는 앞으로의 물가와 국채 발행량을 반영해서, 기준금리를 내려도 오를 수 있어요. 예상된 인하는 이미 값에 들어 있기도 해요. 국내 상장 상품은 환율이나 헤지 비용의 영향도 받아요.
  en: A central bank sets short rates, while long bonds follow the market's 10- and 30-year yields. Those reflect future inflation and government borrowing, so they can rise during cuts. Expected cuts are in the price already. A Korean-listed fund also bears the currency or its hedging cost.

bond_or_fund:
  asked_as: [target maturity etf, 만기 매칭형]
  examples: [채권 직접 사는 거랑 채권 etf 차이, buy individual bonds or a bond fund, 채권 직접 사는 거랑 etf 차이, 채권 etf도 만기까지 들면 원금 나와, individual bonds or a bond fund]
  ko: 채권을 직접 사서 만기까지 두면, 부도가 없는 한 받을 돈이 정해져 있어요. 보통의 채권 ETF는 채권을 계속 갈아 끼워 만기가 없으니, 기다린다고 원금이 돌아온다는 보장이 없어요. 대신 적은 돈으로 나눠 담고 쉽게 팔 수 있어요. 만기매칭형 ETF는 정해진 해에 청산돼 직접 사는 것과 비슷해요.
  en: A bond held to maturity pays a known sum unless it defaults. An ordinary bond ETF keeps replacing its bonds and never matures, so waiting need not bring your capital back. It is diversified and easy to sell, though. A target-maturity ETF winds up in a set year, much like a single bond.

credit_rating:
  asked_as: [credit rating, corporate bond, junk bond, 신용 등급, 회사채, 하이일드]
  examples: [회사채 이자 높은 건 위험해, are high yield corporate bonds safe, 이자 7프로 회사채는 안전해, bbb 등급이면 위험한 거야, what is a junk bond]
  ko: 회사채가 국채보다 이자를 더 주는 것은 못 받을 위험의 대가예요. 신용등급은 AAA가 가장 높고 BBB-까지가 투자 등급, 그 아래가 하이일드예요. 예금자 보호는 안 되고, 경기가 나빠지면 낮은 등급은 주식과 함께 내리곤 해요.
  en: A corporate bond pays more than a government one because it may not be repaid. Ratings run down from AAA, with BBB- the lowest investment grade and high yield below it. They are not insured, and weak ones tend to fall with stocks in a downturn.

target_date_fund:
  asked_as: [tdf, target date fund, 디폴트 옵션]
  examples: [은퇴 시점 맞춰 알아서 굴려주는 펀드, what does the year in a retirement fund's name mean, 2050 붙은 펀드는 뭐야, 퇴직연금 알아서 굴려주는 상품, what is a 2045 fund]
  ko: TDF는 이름에 적힌 은퇴 연도가 다가올수록 주식을 줄이고 채권을 늘려 주는 펀드예요. 직접 조정할 필요가 없는 대신 지수 ETF보다 보수가 높은 편이고, 손실도 날 수 있어요. 적격 TDF는 IRP에 100%까지 담을 수 있어요. 디폴트옵션은 퇴직연금에 운용 지시가 없을 때 미리 고른 상품으로 굴리는 제도예요.
  en: A target-date fund (TDF) shifts from stocks to bonds as the year in its name nears. It needs no tending, but tends to cost more than index ETFs and can lose money. A qualifying one may fill a whole IRP. The default option invests a workplace pension in a product you chose when you give no instruction.

els:
  asked_as: [els, knock in, 주가 연계 증권, 녹인, 낙인]
  examples: [은행에서 권하는 els 안전해, are structured notes safe, 은행에서 권하는 조기상환 상품 안전해, 홍콩 지수 상품은 왜 손실 났어, what is a knock in note]
  ko: ELS는 지수나 주가가 정해진 선 아래로 내려가지 않으면 약속한 수익을 주는 상품이고, 예금이 아니에요. 그 선(녹인)을 깨고 만기까지 회복하지 못하면 내린 만큼 원금을 잃어요. 수익은 정해져 있고 손실은 클 수 있어서, 2024년 홍콩 H지수 ELS는 절반 가까이 잃은 경우가 많았어요. 중간에 해지하면 비용이 커요.
  en: An ELS pays a set return unless an index or stock falls through a barrier; it is no deposit. If it does and has not recovered by maturity, you lose as much as it fell. The gain is capped and the loss is not, and many tied to Hong Kong's H index lost nearly half in 2024. Leaving early is costly.

futures_funds:
  asked_as: [contango, roll cost, 롤오버, 콘탱고]
  examples: [유가는 올랐는데 원유 etf는 왜 그대로야, why does my oil fund lag the oil price, 천연가스 원자재 etn 가격은 제자리인데 왜 손실이야, 유가는 올랐는데 원유 etf는 왜 그대로, 롤오버 비용이 뭐야, why does my oil fund trail oil]
  ko: 원유나 천연가스 ETF는 실물이 아니라 선물을 담고, 만기마다 다음 달 선물로 갈아타요. 다음 달 것이 더 비싼 상태(콘탱고)가 이어지면 수익률이 현물보다 뒤처져요. 그래서 유가가 제자리로 와도 ETF는 손실일 수 있어요.
  en: Oil and gas ETFs hold futures, and roll into the next month's as each expires. While later months cost more (contango), they lag the spot price. So oil can return to where it was with the fund still down.

derivatives:
  asked_as: [options, call option, put option, futures, witching, 콜 옵션, 풋 옵션, 옵션, 선물 옵션, 네 마녀, 옵션 만기]
  examples: [선물이랑 옵션이 뭐야 만기일엔 왜 출렁여, how do calls and puts work, 콜 풋이 뭐야, 네 마녀의 날은 왜 출렁여, 야간 선물이 뭐임, how do options work]
  broad: true
  ko: 선물은 나중에 정해진 값으로 사고팔기로 한 계약이고, 옵션은 그렇게 살(콜) 또는 팔(풋) 권리예요. 만기일에는 관련 매매가 몰려 주가가 출렁이기도 해요. HAMA는 선물과 옵션을 다루지 않아요.
  en: A future is a contract to trade later at a set price, and an option the right to buy (a call) or sell (a put) at one. Trading around their expiry can jolt share prices. HAMA handles neither.

gold_units:
  asked_as: [troy ounce, 트로이 온스, 한 돈]
  examples: [금 한 돈은 몇 그램 온스, how many grams in an ounce of gold, 금 한 돈은 몇 그램, 온스를 돈으로 바꾸면]
  ko: 국제 금값은 트로이온스(31.1035g)당 달러예요. 한 돈은 3.75g이라, 금값에 환율과 0.1206을 곱하면 돼요. 금은방에서 살 때는 부가세 10%와 수수료가 붙고, 팔 때는 그보다 적게 받아요.
  en: Gold is quoted in dollars a troy ounce (31.1035 g). One Korean don is 3.75 g, so multiply the price by the exchange rate and 0.1206. A dealer adds 10% VAT and a margin, and pays less when you sell.

gold_price:
  asked_as: [safe haven, 안전 자산]
  examples: [금은 왜 안전자산이야 언제 올라, why do people hold gold as a hedge, 금값은 왜 오르는 거야, 금도 떨어질 수 있어, 불안하면 왜 금을 사, is gold really a safe haven]
  broad: true
  see: [gold_tax]
  ko: 금은 누구의 빚도 아니어서 불안할 때 찾는 자산이지만, 값이 안정적이라는 뜻은 아니에요. 실질 금리가 내리거나 달러가 약하거나 중앙은행이 사들일 때 오르는 경향이 있어요. 이자와 배당이 없고, 2011년 고점 뒤에는 4년 동안 40% 넘게 내렸어요. 원화 금값은 환율에도 움직여요.
  en: Gold is nobody's debt, so people turn to it in fear, but its price is not steady. It tends to rise when real rates fall, the dollar weakens or central banks buy. It pays nothing, and fell over 40% in the four years after its 2011 peak. In won it moves with the exchange rate too.

stablecoin:
  asked_as: [stablecoin, 스테이블 코인]
  examples: [스테이블코인은 달러랑 같은 거야 안전해, is tether as safe as dollars, 테더는 왜 항상 1달러야, 원화 코인 나온다는 게 뭐임, how does usdc hold its peg]
  ko: 스테이블코인은 1달러 같은 고정된 값을 유지하도록 만든 가상자산이에요. 대개 발행사가 현금과 단기 국채를 준비금으로 두고 그 이자로 돈을 벌어요. 예금자 보호는 없고, 2022년의 테라처럼 값이 무너진 적도 있어요.
  en: A stablecoin is a crypto token meant to hold a fixed value, such as a dollar. The issuer usually backs it with cash and Treasury bills, and keeps the interest. It is not insured, and some have collapsed, as Terra did in 2022.

kimchi_premium:
  asked_as: [kimchi premium, 김치 프리미엄, 김프]
  examples: [국내 코인 금 가격이 해외보다 왜 비싸, why does bitcoin cost more in Korea, 업비트가 해외보다 왜 비싸, 국내 금값이 국제 시세보다 높은 이유, why does bitcoin cost more in korea]
  ko: 김치 프리미엄은 코인이나 금의 국내 가격이 국제 가격보다 높은 정도예요. 국내 수요가 몰리는데 밖에서 들여와 팔기 어려울 때 생겨요. 프리미엄이 클 때 사면, 국제 가격이 그대로여도 그것이 꺼지는 만큼 잃어요.
  en: The kimchi premium is how far Korean prices of crypto or gold stand above world prices. It appears when local demand surges and importing is hard. Buy at a large premium, and you lose as it fades even if the world price holds.
