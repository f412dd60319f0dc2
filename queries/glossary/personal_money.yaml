# What investing touches in the rest of one's money. queries/lexicon.py says what each field is for.

gifts:
  asked_as: [gift tax, 증여세, 증여, 이월 과세]
  hints: [와이프 넘겨 세금, 배우자 넘겨, 아내 넘겨, 남편 넘겨, 아이 주식 사주, 자녀 계좌, wife gift, spouse transfer, give shares child]
  ko: 10년 동안 배우자에게 6억 원, 성인 자녀에게 5,000만 원, 미성년 자녀에게 2,000만 원까지는 증여세가 없고, 신고는 증여한 달 말일부터 3개월 안에 해요. 2025년부터 증여받은 주식을 1년 안에 팔면 준 사람이 산 가격으로 양도세를 계산해서, 넘기고 바로 파는 절세는 안 돼요. 세무사에게 확인하세요.
  en: Over ten years, ₩600M to a spouse, ₩50M to an adult child and ₩20M to a minor are free of gift tax, and are reported within three months of the month's end. Since 2025, gifted shares sold within a year are taxed on the giver's cost, so giving and selling at once saves nothing. Check with a tax adviser.
health_insurance:
  asked_as: [health insurance premium, 건보료, 건강 보험료, 피부양자]
  see: [income_threshold]
  ko: 직장 가입자는 월급 밖의 소득이 한 해 2,000만 원을 넘을 때 넘는 부분에 건강보험료가 더 붙어요. 이자와 배당은 합쳐 1,000만 원을 넘으면 전부 소득으로 잡히고, 해외주식 양도차익은 잡히지 않아요. 다른 소득은 제가 모르니 공단에 확인하세요.
  en: An employee pays extra health insurance on income other than pay above ₩20M a year. Interest and dividends count in full once they pass ₩10M, and overseas share gains do not count. I do not know your other income, so check with the insurer.
dependants:
  asked_as: [dependant deduction, 부양 가족, 인적 공제]
  hints: [연말정산 해외주식, 연말정산 미국주식]
  ko: 해외주식 양도차익은 연말정산에 넣지 않고 5월에 따로 신고해요. 다만 가족의 한 해 소득금액이 100만 원을 넘으면 기본공제 대상에서 빠지고, 여기에는 250만 원을 빼기 전의 해외주식 양도차익도 들어가요.
  en: Overseas gains are filed apart in May, and not in the year-end payroll settlement. But a family member with over ₩1M of income in the year no longer counts as a dependant, and that includes overseas gains before the ₩2.5M deduction.
holding_period_tax:
  asked_as: [long term holding discount, 장기 보유 공제]
  hints: [오래 들고 세금, 장기 보유 세금, hold longer tax, long-term gains rate]
  ko: 일반 투자자의 주식에는 오래 들고 있다고 깎아 주는 세금이 없어요. 해외주식은 기간과 상관없이 22%예요. 여러 해에 나눠 팔면 해마다 250만 원 공제를 받을 수는 있어요.
  en: Korea gives an ordinary investor no discount for holding shares longer. Overseas gains are taxed at 22% however long you held. Selling over several years does use each year's ₩2.5M deduction.
switching_in_a_pension:
  asked_as: [tax deferral, 과세 이연]
  hints: [연금 갈아타 세금, 연금 안에서 팔, 연금 매도 세금, switch inside tax, pension switch tax]
  ko: 연금 계좌 안에서는 팔거나 갈아타도 그때는 세금이 없어요. 나중에 꺼낼 때 연금이면 3.3~5.5%, 중도 인출이면 16.5%를 내요.
  en: Selling or switching inside a pension account is not taxed at the time. Tax comes when money leaves, at 3.3% to 5.5% as a pension or 16.5% if taken early.
moving_abroad:
  asked_as: [non resident, 비거주자]
  hints: [해외 파견 계좌, 주재원 계좌, 이민 계좌, abroad accounts, overseas posting accounts]
  ko: 해외에 오래 살아 세법상 비거주자가 되면 ISA와 연금의 혜택, 해외주식 거래가 제한될 수 있고 사는 나라에서도 과세될 수 있어요. 파견 근무는 거주자로 남는 경우도 있어요. 떠나기 전에 증권사와 세무사에게 계좌별로 확인하세요.
  en: If living abroad makes you a non-resident, ISA and pension benefits and overseas trading can be restricted, and your new country may tax the accounts. A posted employee may stay resident. Ask your broker and a tax adviser about each account before you go.
capital_dividend:
  asked_as: [return of capital, 감액 배당, 비과세 배당]
  ko: 감액배당은 이익이 아니라 자본준비금을 줄여서 주는 배당이에요. 낸 돈을 돌려받는 것으로 보아 개인 소액주주에게는 배당소득세가 없고 금융소득에도 합산되지 않아요.
  en: A return-of-capital dividend is paid from capital reserves and not from profit. A small individual shareholder in Korea pays no dividend tax on it, and it does not count toward the ₩20M threshold.
principal_guarantee:
  asked_as: [deposit insurance, 원금 보장, 예금자 보호]
  see: [duration]
  ko: 주식과 ETF는 채권형이어도 원금이 보장되지 않아요. 채권 ETF는 금리가 오르면 내리고, 만기가 길수록 크게 내려요. 예금자 보호는 예금과 증권사 예수금에만 적용돼요.
  en: No share or ETF guarantees your capital, bond ETFs included. They fall when rates rise, and the longer their bonds the more. Deposit insurance covers only deposits and cash at a broker.
cost_after_a_sale:
  asked_as: [average cost after a sale, 매도 뒤의 평단]
  hints: [팔면 평단 바뀌, 남은 평단 바뀌, 일부 매도 평단, sell average change]
  ko: 이동평균법에서는 일부를 팔아도 남은 주식의 평단은 그대로예요. 선입선출로 보여주는 증권사에서는 먼저 산 것부터 빠져서 평단이 바뀌어요.
  en: Under the moving average, selling some leaves the average cost of the rest unchanged. A broker that shows FIFO removes the oldest shares first, so there it changes.
gold_units:
  asked_as: [troy ounce, 트로이 온스, 한 돈]
  ko: 국제 금값은 트로이온스(31.1035g)당 달러예요. 한 돈은 3.75g이라, 금값에 환율과 0.1206을 곱하면 돼요. 금은방에서 살 때는 부가세 10%와 수수료가 붙고, 팔 때는 그보다 적게 받아요.
  en: Gold is quoted in dollars a troy ounce (31.1035 g). One Korean don is 3.75 g, so multiply the price by the exchange rate and 0.1206. A dealer adds 10% VAT and a margin, and pays less when you sell.
carry_trade:
  asked_as: [carry trade, 엔 캐리, 캐리 트레이드]
  ko: 엔 캐리 트레이드는 금리가 낮은 엔화를 빌려 다른 나라 자산에 투자하는 거예요. 엔화가 갑자기 강해지면 빚을 갚으려는 매도가 몰려, 일본 주식이 없어도 함께 떨어질 수 있어요. 2024년 8월 초의 급락이 그 예로 꼽혀요. 엔화 시세는 제게 없어요.
  en: The yen carry trade is borrowing cheap yen to invest elsewhere. When the yen jumps, borrowers sell whatever they hold to repay, so markets fall far from Japan, as in early August 2024. I have no prices for the yen.
memory_chips:
  asked_as: [hbm, dram, 고대역폭 메모리, 디램, 메모리 사이클]
  broad: true
  ko: D램은 컴퓨터가 작업 중인 데이터를 두는 메모리이고, HBM은 D램을 여러 층 쌓아 AI 칩 옆에 붙인 빠른 메모리예요. SK하이닉스, 삼성전자, 마이크론이 만들어요. 메모리는 값이 오르면 증설하고 그러면 값이 내리는 사이클을 타요.
  en: DRAM is the memory that holds what a computer is working on, and HBM is DRAM stacked beside an AI chip to feed it faster. SK hynix, Samsung and Micron make it. Memory runs in cycles, as high prices bring new plants and those bring low prices.
