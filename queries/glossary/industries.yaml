# The words of industries. queries/lexicon.py says what each field is for.

memory_chips:
  asked_as: [hbm, dram, 고대역폭 메모리, 디램, d램]
  examples: [hbm이 왜 중요해 일반 디램이랑 뭐가 달라, what is HBM and why does it matter for Hynix and Samsung, hbm4 퀄 테스트 통과가 무슨 말이야, hbm이 뭔데 그렇게 난리야, 고대역폭 메모리랑 그냥 램 차이, ai에 메모리가 왜 필요해, 디램 쌓아 올린다는 게 뭔 기술, hbm4는 뭐가 달라, what is that stacked memory for ai chips, why does ai need so much dram]
  broad: true
  see: [chip_cycle, foundry]
  ko: HBM은 D램을 여러 층 쌓아 AI 칩 바로 옆에 붙인, 데이터를 아주 빨리 주고받는 메모리예요. 일반 D램보다 만들기 어렵고 몇 배 비싸서 메모리 회사의 이익을 크게 좌우해요. SK하이닉스, 삼성전자, 마이크론이 만들고, 세대마다 엔비디아 같은 고객의 품질 검증을 통과해야 팔 수 있어요. HBM3와 HBM3E에서는 SK하이닉스가 앞섰고, 지금의 점유율은 제게 없어요.
  en: HBM is DRAM stacked in layers right beside an AI chip, to feed it data very fast. It is harder to make than ordinary DRAM and several times dearer, so it sways memory makers' profits. SK hynix, Samsung and Micron make it, and each generation must pass tests by customers such as Nvidia. SK hynix led in HBM3 and HBM3E; I have no current market shares.

chip_cycle:
  asked_as: [memory cycle, supercycle, peak out, 메모리 사이클, 반도체 사이클, 슈퍼 사이클, 피크 아웃]
  examples: [반도체는 왜 사이클을 타, why are memory chips cyclical, 반도체는 왜 호황 불황 반복해, 메모리 겨울 온다는 게 뭔 말, 이번 슈퍼사이클은 언제까지 가, 디램값 오르면 왜 이익이 몇 배로 뛰어, 하닉은 왜 적자 났다 떼돈 벌었다 해, why do chipmakers boom and bust, what ends a memory upcycle]
  ko: 메모리는 값이 오르면 증설하고, 몇 년 뒤 공급이 넘쳐 값이 내리는 일을 되풀이해요. 고정비가 커서 이익은 값보다 훨씬 크게 출렁여요. 주가는 이익보다 먼저 꺾이곤 해서, 이익이 정점일 때 PER이 가장 낮아 보이기도 해요. 유난히 긴 호황을 슈퍼사이클, 정점을 지나는 것을 피크아웃이라고 해요.
  en: High memory prices bring new plants, whose output lowers prices a few years on. Fixed costs are large, so profits swing far more than prices. Shares tend to turn before profits, so the P/E can look lowest at the peak. An unusually long boom is called a supercycle.

nand:
  asked_as: [nand, 낸드]
  examples: [낸드랑 디램 차이, how is flash storage different from DRAM, 낸드랑 디램 뭐가 달라, ssd에 들어가는 칩은 뭐야, flash versus dram]
  ko: 낸드는 전원을 꺼도 데이터가 남는 저장용 메모리로, SSD와 스마트폰에 들어가요. D램은 더 빠르지만 전원을 끄면 지워지는 작업용이에요. 낸드는 만드는 회사가 더 많아 가격 경쟁이 심한 편이에요.
  en: NAND is storage memory that keeps data with the power off, as in SSDs and phones. DRAM is faster working memory that forgets. More companies make NAND, so its price competition tends to be harsher.

foundry:
  asked_as: [foundry, fabless, 파운드리, 팹리스, 시스템 반도체]
  examples: [파운드리 팹리스 차이, tsmc는 뭐 하는 회사야, who designs chips and who makes them, 2나노 수율이 왜 중요해, 칩 대신 만들어주는 사업이 뭐야, 엔비디아는 공장이 없다며, 삼성이 tsmc한테 왜 밀려, 수율 2나노가 뭔 소리, who actually manufactures nvidia's chips, what does tsmc do]
  broad: true
  ko: 파운드리는 남이 설계한 칩을 대신 만들어 주는 사업이고, 팹리스는 공장 없이 설계만 하는 회사예요. 엔비디아는 팹리스, TSMC는 가장 큰 파운드리이고, 삼성전자는 메모리와 파운드리를 함께 해요. 공장에 큰돈이 들어서, 양품 비율(수율)과 큰 고객의 주문이 이익을 좌우해요.
  en: A foundry makes chips that others design, and a fabless company designs them with no plant. Nvidia is fabless, TSMC the largest foundry, and Samsung runs one beside its memory business. Plants cost so much that yields and large customers decide the profit.

chip_suppliers:
  asked_as: [euv, advanced packaging, 소부장, 후공정, 전공정]
  examples: [반도체 소부장 전공정 후공정이 뭐야, what do chip equipment makers do, 반도체 장비주는 뭐 하는 회사들, 패키징이 왜 중요해, who sells the tools to chipmakers]
  broad: true
  ko: 소부장은 칩 회사에 소재, 부품, 장비를 대는 회사들이에요. 전공정은 웨이퍼에 회로를 새기는 단계, 후공정은 자르고 쌓고 검사하는 단계이고, EUV는 ASML만 만드는 미세 회로용 노광 장비예요. 고객이 몇 곳뿐이라 그들의 설비투자에 따라 실적이 크게 출렁여요.
  en: Chip suppliers sell materials, parts and equipment to chip makers. The front end prints circuits on wafers, the back end cuts, stacks and tests them, and EUV is the finest printing tool, made only by ASML. With few customers, their results swing with those customers' spending.

ai_chips:
  asked_as: [gpu, tpu, asic, npu, ai 가속기]
  examples: [gpu가 ai에 왜 필요해 tpu랑 차이, why does AI need Nvidia's chips, 엔비디아 칩은 왜 대체가 안 돼, 구글 tpu랑 gpu 차이, why cant anyone copy nvidia]
  broad: true
  ko: GPU는 많은 계산을 동시에 하는 칩이라 AI의 학습과 실행에 쓰여요. 엔비디아는 칩과 함께 개발자들이 쓰는 소프트웨어(CUDA)로 앞서 왔어요. ASIC은 구글의 TPU처럼 한 용도에 맞춰 만든 칩으로, 덜 유연하지만 비용을 낮출 수 있어요. 고성능 제품은 어느 쪽이든 대개 HBM을 써요.
  en: A GPU does many calculations at once, which suits training and running AI. Nvidia has led through its chips and its CUDA software. An ASIC, such as Google's TPU, is built for one job, and is less flexible but can cost less. High-end chips of both kinds mostly use HBM.

data_centres:
  asked_as: [hyperscaler, data center, 하이퍼스케일러, 데이터 센터]
  examples: [ai랑 전력주 변압기가 무슨 상관이야, why does AI lift power equipment stocks, ai 때문에 전선 전력기기가 오르는 논리, ai 때문에 전력주가 왜 올라, 변압기 회사가 왜 ai 수혜야, why does ai need so much electricity]
  broad: true
  ko: 하이퍼스케일러는 아마존, 마이크로소프트, 구글처럼 거대한 데이터센터를 짓는 회사예요. 이들의 설비투자가 칩과 메모리 회사의 매출이 돼요. AI 서버는 전기를 많이 써서 변압기와 전선, 발전 설비의 수요도 늘려요. 그래서 투자가 줄면 이 업종들이 함께 흔들릴 수 있어요.
  en: Hyperscalers such as Amazon, Microsoft and Google build vast data centres. Their spending is the revenue of chip and memory makers. AI servers use much power, which adds demand for transformers, cables and generators. A cut in that spending could hit all of these together.

small_reactors:
  asked_as: [smr, small modular reactor, 소형 모듈 원자로]
  examples: [소형 원전이 기존 원전이랑 뭐가 달라, what are small nuclear reactors, 소형 원전이 왜 뜨는 거야, 원전주가 ai랑 뭔 상관, are mini nuclear plants real yet]
  broad: true
  ko: SMR은 출력이 대략 300MW 이하인 작은 원자로로, 부품을 공장에서 만들어 현장에서 조립해요. 데이터센터의 전력원으로 기대를 받아요. 상업 운전 사례는 아직 드물고 대부분 인허가나 건설 단계라, 비용과 일정이 검증되지 않았어요.
  en: An SMR is a reactor of up to about 300 MW, built from factory-made modules. It is hoped to power data centres. Very few run commercially and most are still being licensed or built, so costs and schedules are unproven.

batteries:
  asked_as: [lfp, cathode, solid state battery, ess, 양극재, 전고체, 캐즘]
  examples: [2차전지 양극재 캐즘이 뭐야, lfp 삼원계 전고체 차이, how do battery makers and cathode makers differ, 2차전지는 왜 리튬 가격을 타, 2차전지는 왜 이렇게 망했어, 리튬값 내리면 왜 양극재가 손해, lfp랑 삼원계 차이, 전기차 수요 둔화가 뭔 말, why did battery stocks collapse]
  broad: true
  ko: 양극재는 배터리 원가의 가장 큰 부분이고, 판매가가 리튬 같은 금속 값을 따라 움직여요. 한국이 주력해 온 삼원계는 주행 거리가 길고, 중국이 강한 LFP는 싸고 안정적이에요. 전고체는 전해질을 고체로 바꾼 개발 단계의 배터리, ESS는 전기를 저장하는 설비예요. 캐즘은 대중화 전에 전기차 수요가 주춤하는 시기를 말해요.
  en: The cathode is a battery's largest cost, and its price follows metals such as lithium. The nickel-based cells that Korea favours go further, while China's LFP is cheaper and more stable. Solid-state cells are still in development, and an ESS stores power for the grid. The chasm is the lull in electric car demand before mass adoption.

clinical_trials:
  asked_as: [clinical trial, fda approval, 임상 시험, fda 승인]
  examples: [임상 1상 2상 3상이 뭐야 성공 확률, why are biotech stocks so risky, 임상 2상 통과하면 약이 바로 나와, what does phase 3 mean, 3상 가면 거의 성공이야, 임상 성공 확률 얼마나 돼, 신약 나오기까지 몇 단계, 바이오는 왜 발표 하나에 반토막 나, how often do drugs pass phase 3]
  broad: true
  ko: 신약은 1상에서 안전성을, 2상에서 효과와 용량을, 3상에서 많은 환자에게 효과를 확인한 뒤 허가를 받아요. 1상에 들어간 약 중 허가까지 가는 것은 열에 하나쯤이에요. 매출이 없는 바이오 회사는 결과 하나에 주가가 크게 움직이고, 증자도 잦아요.
  en: A drug is tested for safety in phase 1, for effect and dose in phase 2, and on many patients in phase 3. About one in ten that start is approved. A biotech with no sales swings on a single result, and often issues shares.

licensing:
  asked_as: [licensing deal, 기술 수출, 기술 이전, 마일스톤]
  examples: [기술수출 1조면 그 돈 다 받는 거야, does a biotech get the whole headline deal value, 조 단위 기술이전인데 왜 들어온 돈은 적어, 계약금이랑 총액 차이, 기술 반환되면 어떻게 돼, does the biotech really get the headline deal value]
  ko: 기술수출의 발표 금액은 모든 단계가 성공할 때의 최대치예요. 확실한 돈은 계약금뿐이고, 보통 전체의 작은 일부예요. 나머지는 임상과 허가, 판매 목표를 이룰 때마다 받는 마일스톤이고, 중간에 권리가 반환되기도 해요.
  en: A licensing deal's headline is the most it pays if everything succeeds. Only the upfront fee is certain, and it is usually a small part. The rest comes as milestones for trials, approval and sales, and the rights can be handed back.

biosimilars:
  asked_as: [biosimilar, cdmo, 바이오 시밀러, 위탁 생산]
  examples: [바이오시밀러랑 위탁생산 차이, what does a contract drug manufacturer do, 복제약이랑 뭐가 달라 셀트리온, 삼바는 뭘로 돈 벌어, what is contract drug manufacturing]
  ko: 바이오시밀러는 특허가 끝난 바이오 의약품과 효과가 같도록 만든 약으로, 셀트리온의 주력이에요. CDMO는 다른 회사의 약을 대신 개발하고 생산하는 사업으로, 삼성바이오로직스가 해요. 둘 다 신약보다 실패 위험이 작고, 가격 경쟁과 공장 가동률이 이익을 좌우해요.
  en: A biosimilar matches a biological drug whose patent has ended, and is Celltrion's main business. A CDMO, such as Samsung Biologics, develops and makes drugs for others. Both risk less than new drugs do, and depend on pricing and full plants.

order_backlog:
  asked_as: [order backlog, mou, 수주 잔고, 신조선가]
  examples: [조선 방산은 수주하면 언제 실적이 돼, mou랑 본계약 차이, when do ship or defence orders become revenue, 받아 놓은 일감으로 몇 년 먹고살아, 수주했는데 왜 실적엔 안 잡혀, 전쟁 끝나면 방산 계약 끊겨, 배 주문 받으면 돈은 언제 들어와, 수주 많으면 무조건 좋은 거야, when do signed contracts turn into revenue, what happens to defence orders if the war ends]
  broad: true
  ko: 수주잔고는 계약했지만 아직 매출로 잡지 않은 일감이에요. 조선과 방산은 만드는 몇 년에 걸쳐 매출이 잡혀서, 오늘의 이익은 예전에 받은 계약의 값에서 나와요. 그사이 원자재 값과 환율이 이익을 바꿔요. MOU는 대개 구속력이 없어 수주가 아니에요.
  en: A backlog is work under contract and not yet booked as revenue. Ships and weapons are booked over the years they take, so today's profit comes from earlier contracts' prices. Materials and the currency change it meanwhile. An MOU is usually not binding, and is no order.

bank_measures:
  asked_as: [net interest margin, nim, cet1, 순이자 마진, 예대 마진]
  examples: [은행은 뭘로 돈 벌어, 은행주 볼 때 무슨 지표 봐, 자본비율이 배당이랑 뭔 상관, 충당금 쌓는다는 게 뭐야, how do i judge a bank stock]
  ko: 은행은 대출 이자와 예금 이자의 차이로 벌고, 그 비율이 순이자마진(NIM)이에요. 금리가 오르면 대개 마진이 늘지만, 연체가 늘면 충당금이 이익을 깎아요. CET1은 위험 자산에 대한 핵심 자본의 비율로, 여유가 있어야 배당과 자사주 매입을 늘릴 수 있어요.
  en: A bank earns the gap between loan and deposit rates, its net interest margin (NIM). Higher rates usually widen it, but bad loans then eat into profit. CET1 is core capital against risky assets, and a surplus there allows dividends and buybacks.

robots:
  asked_as: [physical ai, humanoid, 피지컬 ai, 휴머노이드, 액추에이터]
  examples: [휴머노이드 로봇주는 뭘로 돈 벌어, what is physical AI, 자동차 회사가 왜 로봇주야, 휴머노이드는 돈이 되긴 해, what is physical ai]
  broad: true
  ko: 피지컬 AI는 로봇이나 자동차처럼 현실에서 움직이는 기계에 쓰는 AI이고, 휴머노이드는 사람 모양의 로봇이에요. 관절을 움직이는 액추에이터가 원가의 큰 부분이에요. 아직 시험 도입 단계가 많아, 관련주의 값은 지금의 이익보다 기대에 기대는 경우가 많아요.
  en: Physical AI runs machines that move in the world, such as cars and humanoid robots. The actuators that drive the joints are much of the cost. Most are still in trials, so related stocks often rest on hopes more than present profit.

quantum:
  asked_as: [quantum computing, qubit, 양자 컴퓨터, 양자컴, 큐비트]
  examples: [양자컴퓨터가 뭐야 실체가 있어, is quantum computing a real business yet, 양자컴 상용화 멀었어, 아이온큐 같은 건 뭐 하는 기술, is quantum computing real yet]
  ko: 양자컴퓨터는 큐비트로 분자 계산이나 암호 해독 같은 특정 문제를 훨씬 빨리 풀려는 기계예요. 작동하는 장비는 있지만 오류가 많아, 널리 쓰일 시기는 전망이 엇갈려요. 전문 상장사는 대체로 매출이 작고 적자라 주가가 소식에 크게 흔들려요.
  en: A quantum computer uses qubits to solve certain problems, such as chemistry or code-breaking, far faster. Machines exist but make many errors, and forecasts of wide use differ. The listed specialists mostly have small sales and losses, so they swing on news.

big_tech:
  asked_as: [magnificent seven, m7, 매그니피센트]
  examples: [m7 빅테크가 어디어디야, which companies are the mag 7, m7이 어디 어디야, 미국 대장주 일곱 개, which are the seven giants]
  broad: true
  ko: M7은 애플, 마이크로소프트, 엔비디아, 알파벳, 아마존, 메타, 테슬라를 묶어 부르는 말이에요. 2025년에 S&P 500 시가총액의 3분의 1쯤을 차지했어요. 그래서 미국 지수 ETF를 가졌다면 이미 이들을 많이 가진 셈이에요.
  en: The Magnificent Seven (M7) are Apple, Microsoft, Nvidia, Alphabet, Amazon, Meta and Tesla. In 2025 they were about a third of the S&P 500's value. So a US index ETF already holds a good deal of them.

cyclical_per:
  asked_as: [cyclical per, 경기 민감주의 per, 고퍼]
  examples: [반도체는 per 낮을 때 팔라는 이유, per 높을 때 사라는 게 말이 돼, 하닉 per 낮은데 왜 고점이래, 이익 최대일 때가 꼭지라는 말, 적자일 때 사서 흑자일 때 팔라던데, 화학 철강은 per 거꾸로 본다며, why buy chip stocks at a high p/e and sell at a low one, why is a low multiple a warning at peak earnings]
  see: [per, chip_cycle]
  ko: 메모리, 화학, 해운처럼 경기를 타는 회사는 이익이 주가보다 훨씬 크게 출렁여요. 호황에 주가 10만 원, 주당 이익 2만 원이면 PER은 5배인데, 불황에 주가가 반이 되고 이익이 1,000원이 되면 50배예요. 그래서 꼭대기에서 싸 보이고 바닥에서 비싸 보여, 높은 PER에 사서 낮은 PER에 판다는 말이 생겼어요. 정점은 지나야 알 수 있어 늘 맞지는 않고, PBR이나 여러 해의 평균 이익을 함께 봐요.
  en: In cyclical trades such as memory, chemicals and shipping, profit swings far more than the price. A ₩100,000 share earning ₩20,000 in a boom has a P/E of 5. If it halves in a bust and earns ₩1,000, the P/E is 50. So it looks cheap at the top and dear at the bottom, hence "buy at a high P/E, sell at a low one". A peak is clear only afterwards, so people also look at book value or several years' average profit.

banks_and_rates:
  asked_as: [banks and rates, 은행주와 금리]
  examples: [은행주는 금리 오르면 왜 좋아, 금리 내리면 은행주엔 안 좋아, 인하기에 금융주 이익 줄어, 금리 내렸는데 은행주는 왜 올라, kb 신한은 금리 영향 어떻게 받아, 기준금리랑 은행 실적 관계, how do banks make money from rates, are rate cuts bad for bank stocks]
  see: [bank_measures, rates_and_stocks]
  ko: 금리가 내리면 대개 대출 금리가 예금 금리보다 빨리 내려서 은행의 이자 마진이 줄어요. 대신 대출이 늘고, 연체가 줄고, 가진 채권의 값이 올라 일부를 메워요. 오를 때는 반대예요. 주가는 배당과 자사주 소각, 규제에도 크게 움직여서, 금리가 내린 2025년에도 국내 은행주는 올랐어요.
  en: When rates fall, loan rates usually drop faster than deposit rates, so a bank's interest margin narrows. More lending, fewer bad loans and gains on its bonds make up part of that. Rising rates do the reverse. The shares also move on payouts and regulation, and Korean banks rose in 2025 while rates were cut.
