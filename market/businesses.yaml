# Written by a language model from general knowledge, and not checked against filings.
005930.KS:
  en: Makes memory chips, Galaxy phones, displays, televisions and appliances, and builds chips for other companies. Its profit rises and falls mostly with memory prices.
  ko: 메모리 반도체, 갤럭시 스마트폰, 디스플레이, TV와 가전을 만들고 반도체 위탁 생산도 해요. 이익은 주로 메모리 가격을 따라 오르내려요.
000660.KS:
  en: Makes DRAM and NAND memory, including the high-bandwidth memory in AI servers. Its profit follows memory prices.
  ko: D램과 낸드 메모리를 만들고, AI 서버용 고대역폭 메모리(HBM)를 공급해요. 이익은 메모리 가격을 따라가요.
005380.KS:
  en: Makes Hyundai and Genesis cars, and finances their buyers. It earns much of its profit in North America.
  ko: 현대와 제네시스 자동차를 만들고 할부 금융도 해요. 이익의 상당 부분을 북미에서 내요.
373220.KS:
  en: Makes batteries for electric cars and energy storage.
  ko: 전기차와 에너지 저장 장치용 배터리를 만들어요.
012450.KS:
  en: Makes artillery, armoured vehicles, rockets and aircraft engines, and controls Hanwha Systems and Hanwha Ocean.
  ko: 자주포, 장갑차, 로켓, 항공 엔진을 만들고 한화시스템과 한화오션을 거느려요.
207940.KS:
  en: Develops and manufactures biological drugs under contract for other drug companies.
  ko: 다른 제약사의 바이오 의약품을 위탁받아 개발하고 생산해요.
402340.KS:
  en: An investment holding company, whose main asset is its stake in SK hynix.
  ko: SK하이닉스 지분이 핵심 자산인 투자 지주회사예요.
034020.KS:
  en: Builds equipment for nuclear and gas power plants, and controls the compact machinery maker Doosan Bobcat.
  ko: 원자력과 가스 발전 설비를 만들고, 소형 건설 장비 회사 두산밥캣을 거느려요.
000270.KS:
  en: Makes Kia cars, most of them sold abroad, and shares platforms with Hyundai Motor.
  ko: 기아 자동차를 만들어 대부분 해외에 팔고, 현대차와 플랫폼을 함께 써요.
329180.KS:
  en: Builds merchant ships, naval ships and marine engines.
  ko: 상선, 함정, 선박 엔진을 만들어요.
105560.KS:
  en: The financial group of KB Kookmin Bank, with securities, insurance and card businesses.
  ko: KB국민은행을 중심으로 증권, 보험, 카드 사업을 하는 금융지주예요.
028260.KS:
  en: Runs construction, trading, fashion and resort businesses, and holds large stakes in Samsung companies.
  ko: 건설, 상사, 패션, 리조트 사업을 하고 삼성 계열사 지분을 많이 갖고 있어요.
068270.KS:
  en: Develops, makes and sells biosimilars, chiefly for autoimmune diseases and cancer.
  ko: 자가면역 질환과 암 치료용 바이오시밀러를 개발하고 만들어 팔아요.
032830.KS:
  en: A life insurer, and a large shareholder of Samsung Electronics.
  ko: 생명보험사이고, 삼성전자의 주요 주주예요.
055550.KS:
  en: The financial group of Shinhan Bank, with card, securities and insurance businesses.
  ko: 신한은행을 중심으로 카드, 증권, 보험 사업을 하는 금융지주예요.
042660.KS:
  en: Builds LNG carriers, other merchant ships, submarines and offshore plants.
  ko: LNG 운반선 등 상선과 잠수함, 해양 플랜트를 만들어요.
012330.KS:
  en: Supplies modules and parts to Hyundai and Kia, and earns most of its profit from replacement parts.
  ko: 현대차와 기아에 모듈과 부품을 공급하고, 이익은 대부분 AS 부품에서 내요.
035420.KS:
  en: Runs a Korean search portal, and earns from advertising, shopping, payments, webtoons and cloud services.
  ko: 검색 포털을 운영하며 광고, 쇼핑, 결제, 웹툰, 클라우드로 돈을 벌어요.
010130.KS:
  en: Smelts zinc and lead, and recovers silver, gold and rare metals.
  ko: 아연과 연을 제련하고 은, 금, 희소 금속을 회수해요.
267260.KS:
  en: Makes transformers and other equipment for power grids.
  ko: 변압기 등 전력망 설비를 만들어요.
006400.KS:
  en: Makes batteries for cars, energy storage and power tools, and materials for chips and displays.
  ko: 전기차, 에너지 저장 장치, 전동 공구용 배터리와 전자 재료를 만들어요.
015760.KS:
  en: Korea's state-controlled electric utility. Its profit depends on regulated tariffs and the cost of fuel.
  ko: 정부가 지배하는 전력 회사예요. 이익은 전기 요금과 연료비에 달려 있어요.
086790.KS:
  en: The financial group of Hana Bank, with securities and card businesses.
  ko: 하나은행을 중심으로 증권과 카드 사업을 하는 금융지주예요.
009150.KS:
  en: Makes ceramic capacitors, camera modules and substrates for chips.
  ko: 적층 세라믹 콘덴서, 카메라 모듈, 반도체 기판을 만들어요.
009540.KS:
  en: The holding company of the HD Hyundai group's shipyards.
  ko: HD현대 그룹의 조선사들을 거느린 중간 지주회사예요.
042700.KS:
  en: Makes chip-packaging equipment, notably the bonders that stack high-bandwidth memory.
  ko: 반도체 후공정 장비, 특히 고대역폭 메모리(HBM)를 쌓는 본더를 만들어요.
272210.KS:
  en: Makes radars and other defence electronics, and provides IT services.
  ko: 레이더 등 방산 전자 장비를 만들고 IT 서비스를 해요.
005490.KS:
  en: The holding company of the steelmaker POSCO, with trading, construction and battery-material businesses.
  ko: 철강사 포스코의 지주회사로, 무역, 건설, 배터리 소재 사업도 해요.
010140.KS:
  en: Builds LNG carriers, container ships and floating gas plants.
  ko: LNG 운반선, 컨테이너선, 부유식 가스 설비를 만들어요.
298040.KS:
  en: Makes transformers and circuit breakers, and has a construction business.
  ko: 변압기와 차단기를 만들고 건설 사업도 해요.
034730.KS:
  en: The holding company of the SK group, which spans energy, telecoms, chips and drugs.
  ko: 에너지, 통신, 반도체, 바이오를 아우르는 SK그룹의 지주회사예요.
316140.KS:
  en: The financial group of Woori Bank, which earns most of its profit.
  ko: 우리은행이 이익의 대부분을 내는 금융지주예요.
035720.KS:
  en: Runs the KakaoTalk messenger, and earns from advertising, commerce, payments, taxis and content.
  ko: 카카오톡을 운영하며 광고, 커머스, 결제, 택시, 콘텐츠로 돈을 벌어요.
000810.KS:
  en: Sells health, motor and property insurance.
  ko: 건강, 자동차, 재물 보험을 파는 손해보험사예요.
064350.KS:
  en: Makes tanks and trains.
  ko: 전차와 철도 차량을 만들어요.
051910.KS:
  en: Makes petrochemicals, battery materials and drugs, and controls LG Energy Solution.
  ko: 석유화학 제품, 배터리 소재, 의약품을 만들고 LG에너지솔루션을 거느려요.
267250.KS:
  en: A holding company of shipbuilding, oil refining, power equipment and construction machinery businesses.
  ko: 조선, 정유, 전력 기기, 건설 기계 회사를 거느린 지주회사예요.
086520.KQ:
  en: The holding company of EcoPro BM and other makers of battery materials.
  ko: 에코프로비엠 등 배터리 소재 회사를 거느린 지주회사예요.
011200.KS:
  en: Ships containers and bulk cargo. Its profit follows freight rates.
  ko: 컨테이너와 벌크 화물을 실어 나르는 해운사예요. 이익은 운임을 따라가요.
138040.KS:
  en: The holding company of Meritz's insurer and securities firm.
  ko: 메리츠화재와 메리츠증권을 거느린 금융지주예요.
196170.KQ:
  en: Licenses to drug companies an enzyme that lets infused drugs be injected under the skin.
  ko: 정맥 주사를 피하 주사로 바꾸는 효소 기술을 제약사에 수출해요.
096770.KS:
  en: Refines oil, and has chemical, gas and battery businesses.
  ko: 정유를 중심으로 화학, 가스, 배터리 사업을 해요.
247540.KQ:
  en: Makes cathode materials for batteries. Its profit depends on demand for electric cars and on metal prices.
  ko: 배터리 양극재를 만들어요. 이익은 전기차 수요와 금속 가격에 달려 있어요.
066570.KS:
  en: Makes home appliances, televisions, air conditioning and car components.
  ko: 가전, TV, 냉난방 설비, 자동차 전장 부품을 만들어요.
024110.KS:
  en: A state-controlled bank that lends chiefly to smaller companies.
  ko: 주로 중소기업에 대출하는 국책 은행이에요.
000720.KS:
  en: Builds housing, infrastructure and industrial and nuclear plants.
  ko: 주택, 토목 시설, 플랜트와 원전을 지어요.
047810.KS:
  en: Makes military jets, helicopters, satellites and parts for airliners.
  ko: 군용기, 헬기, 위성과 여객기 부품을 만들어요.
000150.KS:
  en: The Doosan group's holding company, which also makes laminates for circuit boards.
  ko: 두산그룹의 지주회사로, 회로 기판용 동박 적층판도 만들어요.
033780.KS:
  en: Sells cigarettes, heated tobacco and red ginseng.
  ko: 담배, 궐련형 전자담배, 홍삼을 팔아요.
003670.KS:
  en: Makes cathode and anode materials for batteries, and furnace linings.
  ko: 배터리 양극재와 음극재, 내화물을 만들어요.
086280.KS:
  en: Ships cars and parts, above all for Hyundai and Kia.
  ko: 현대차와 기아를 중심으로 완성차와 부품을 운송해요.
017670.KS:
  en: Runs mobile and broadband networks and data centres.
  ko: 이동통신, 초고속 인터넷, 데이터센터 사업을 해요.
079550.KS:
  en: Makes guided missiles, radars and military communications.
  ko: 유도 무기, 레이더, 군 통신 장비를 만들어요.
352820.KS:
  en: Manages BTS and other music acts, and earns from albums, concerts and merchandise.
  ko: 방탄소년단 등이 속한 기획사로 음반, 공연, 굿즈로 돈을 벌어요.
030200.KS:
  en: Runs mobile, broadband and television networks, with cloud and property businesses.
  ko: 이동통신, 인터넷, IPTV와 클라우드, 부동산 사업을 해요.
003550.KS:
  en: The LG group's holding company, which earns dividends, brand fees and rent.
  ko: LG그룹의 지주회사로 배당, 상표권 사용료, 임대료를 받아요.
018260.KS:
  en: Provides IT, cloud and logistics services, largely to Samsung companies.
  ko: 삼성 계열사를 중심으로 IT, 클라우드, 물류 서비스를 해요.
010950.KS:
  en: Refines oil, and makes petrochemicals and lubricants. Saudi Aramco controls it.
  ko: 정유, 석유화학, 윤활유 사업을 해요. 최대 주주는 사우디 아람코예요.
259960.KS:
  en: Makes video games, and earns most of its revenue from PUBG.
  ko: 게임을 만들고, 매출은 대부분 배틀그라운드에서 나와요.
323410.KS:
  en: A bank with no branches, which lends chiefly to households.
  ko: 가계 대출이 중심인 인터넷 전문 은행이에요.
003490.KS:
  en: Flies passengers and cargo, and controls Asiana Airlines.
  ko: 여객과 화물을 나르는 항공사로, 아시아나항공을 거느려요.
058470.KQ:
  en: Makes the pins and sockets with which chips are tested.
  ko: 반도체 검사용 핀과 소켓을 만들어요.
009830.KS:
  en: Makes solar panels and petrochemicals.
  ko: 태양광 모듈과 석유화학 제품을 만들어요.
003230.KS:
  en: Makes instant noodles, and exports most of them under the Buldak brand.
  ko: 라면을 만들고, 불닭볶음면 수출이 매출의 중심이에요.
000100.KS:
  en: Makes and distributes medicines, and earns royalties on a lung cancer drug.
  ko: 의약품을 만들고 유통하며, 폐암 치료제로 기술료를 받아요.
090430.KS:
  en: Makes cosmetics, including Sulwhasoo and Laneige.
  ko: 설화수, 라네즈 등 화장품을 만들어요.
161390.KS:
  en: Makes tyres, and controls the car climate-system maker Hanon Systems.
  ko: 타이어를 만들고, 자동차 열 관리 회사 한온시스템을 거느려요.
032640.KS:
  en: Runs mobile, broadband and television networks.
  ko: 이동통신, 인터넷, IPTV 사업을 해요.
128940.KS:
  en: Makes prescription drugs, and develops new ones for obesity and cancer.
  ko: 전문 의약품을 만들고 비만과 암 신약을 개발해요.
011070.KS:
  en: Makes camera modules, chiefly for Apple, and substrates and car components.
  ko: 주로 애플에 공급하는 카메라 모듈과 기판, 전장 부품을 만들어요.
240810.KQ:
  en: Makes deposition equipment for chip and display factories.
  ko: 반도체와 디스플레이 증착 장비를 만들어요.
021240.KS:
  en: Rents out water purifiers, air purifiers and mattresses.
  ko: 정수기, 공기청정기, 매트리스를 렌털해요.
271560.KS:
  en: Makes snacks, and sells most of them in China, Vietnam and Russia.
  ko: 과자를 만들고, 매출은 중국, 베트남, 러시아에서 더 많이 내요.
039030.KQ:
  en: Makes laser equipment for marking, cutting and annealing chips.
  ko: 반도체 마킹, 절단, 열처리용 레이저 장비를 만들어요.
036570.KS:
  en: Makes online games, including Lineage and Aion.
  ko: 리니지, 아이온 등 온라인 게임을 만들어요.
263750.KQ:
  en: Makes video games, including Black Desert.
  ko: 검은사막 등 게임을 만들어요.
051900.KS:
  en: Makes cosmetics, household goods and drinks.
  ko: 화장품, 생활용품, 음료를 만들어요.
214150.KQ:
  en: Makes skin-lifting devices for clinics, and the cartridges that they use up.
  ko: 피부 리프팅 의료 기기와 그 소모품을 만들어요.
097950.KS:
  en: Makes processed food and amino acids, and controls CJ Logistics.
  ko: 가공식품과 아미노산을 만들고 CJ대한통운을 거느려요.
145020.KQ:
  en: Makes botulinum toxin and dermal fillers.
  ko: 보툴리눔 톡신과 필러를 만들어요.
035900.KQ:
  en: Manages Twice, Stray Kids and other music acts.
  ko: 트와이스, 스트레이 키즈 등이 속한 기획사예요.
004370.KS:
  en: Makes instant noodles, including Shin Ramyun, and snacks.
  ko: 신라면 등 라면과 스낵을 만들어요.
253450.KQ:
  en: Produces television dramas for broadcasters and streaming services.
  ko: 방송사와 스트리밍 서비스에 공급하는 드라마를 만들어요.
122870.KQ:
  en: Manages Blackpink and other music acts.
  ko: 블랙핑크 등이 속한 기획사예요.
096530.KQ:
  en: Makes molecular diagnostic tests.
  ko: 분자 진단 시약을 만들어요.
ABBV:
  en: Makes drugs for immune diseases, cancer and the nervous system, and owns Botox.
  ko: 면역, 암, 신경계 질환 치료제를 만들고 보톡스를 갖고 있어요.
AMD:
  en: Designs processors and graphics chips for PCs, servers and AI.
  ko: PC, 서버, AI용 CPU와 GPU를 설계해요.
GOOGL:
  en: Owns Google and YouTube. It earns most of its revenue from advertising, and sells cloud services.
  ko: 구글과 유튜브의 모회사예요. 매출은 대부분 광고에서 나오고 클라우드도 팔아요.
AMZN:
  en: Runs an online store and the AWS cloud, which earns most of its operating income.
  ko: 온라인 쇼핑몰과 AWS 클라우드를 운영해요. 영업이익은 AWS에서 가장 많이 나와요.
AAPL:
  en: Sells iPhones, Macs and wearables, and services for their users. The iPhone is about half of its revenue.
  ko: 아이폰, 맥, 웨어러블 기기와 서비스를 팔아요. 매출의 절반가량이 아이폰이에요.
BAC:
  en: A US bank for households and companies, with wealth management and trading businesses.
  ko: 개인과 기업을 상대하는 미국 은행으로, 자산 관리와 트레이딩도 해요.
BA:
  en: Makes airliners, military aircraft and spacecraft.
  ko: 여객기, 군용기, 우주 장비를 만들어요.
AVGO:
  en: Designs networking chips and custom AI chips, and sells VMware's software.
  ko: 네트워크 칩과 맞춤형 AI 칩을 설계하고 VM웨어 소프트웨어를 팔아요.
CAT:
  en: Makes construction and mining machinery, engines and generators.
  ko: 건설·광산 장비와 엔진, 발전기를 만들어요.
CVX:
  en: Produces and refines oil and gas. Its profit follows their prices.
  ko: 석유와 가스를 생산하고 정제해요. 이익은 유가와 가스 가격을 따라가요.
KO:
  en: Owns Coca-Cola and other drinks brands, and sells their concentrates to bottlers.
  ko: 코카콜라 등 음료 브랜드를 갖고, 병입 회사에 원액을 팔아요.
COST:
  en: Runs warehouse stores for paying members.
  ko: 회원제 창고형 할인점을 운영해요.
XOM:
  en: Produces and refines oil and gas, and makes chemicals.
  ko: 석유와 가스를 생산하고 정제하며 화학 제품도 만들어요.
GE:
  en: Makes jet engines, and earns most of its revenue from servicing them.
  ko: 항공기 엔진을 만들고, 매출은 대부분 정비와 부품에서 나와요.
GS:
  en: An investment bank that advises on deals, trades securities and manages assets.
  ko: 인수합병 자문, 트레이딩, 자산 운용을 하는 투자은행이에요.
HD:
  en: Sells building and home-improvement goods to households and contractors.
  ko: 가정과 시공 업자에게 건축 자재와 집수리 용품을 팔아요.
INTC:
  en: Designs and makes processors for PCs and servers, and builds chips for others.
  ko: PC와 서버용 CPU를 설계해 만들고 위탁 생산도 해요.
JNJ:
  en: Makes prescription drugs and medical devices.
  ko: 전문 의약품과 의료 기기를 만들어요.
JPM:
  en: A US bank with consumer, investment banking and asset management businesses.
  ko: 소매 금융, 투자은행, 자산 운용을 하는 미국 은행이에요.
LLY:
  en: Makes drugs, led by Mounjaro for diabetes and Zepbound for obesity.
  ko: 당뇨 치료제 마운자로와 비만 치료제 젭바운드가 중심인 제약사예요.
LIN:
  en: Supplies industrial gases, such as oxygen, nitrogen and hydrogen.
  ko: 산소, 질소, 수소 같은 산업용 가스를 공급해요.
MA:
  en: Runs a card network, and takes a fee on payments without lending.
  ko: 카드 결제망을 운영하며, 대출 없이 결제 수수료를 받아요.
MCD:
  en: Franchises fast-food restaurants, and collects their rent and royalties.
  ko: 패스트푸드 가맹점에서 임대료와 로열티를 받아요.
META:
  en: Runs Facebook, Instagram and WhatsApp, and earns nearly all of its revenue from advertising.
  ko: 페이스북, 인스타그램, 왓츠앱을 운영하고 매출은 거의 다 광고에서 나와요.
MU:
  en: Makes DRAM and NAND memory. Its profit follows memory prices.
  ko: D램과 낸드 메모리를 만들어요. 이익은 메모리 가격을 따라가요.
MSFT:
  en: Sells the Azure cloud, Office and Windows, and owns LinkedIn and Xbox.
  ko: 애저 클라우드, 오피스, 윈도우를 팔고 링크드인과 엑스박스를 갖고 있어요.
NFLX:
  en: Streams films and series to subscribers, and sells advertising.
  ko: 구독자에게 영화와 시리즈를 스트리밍하고 광고도 팔아요.
NKE:
  en: Designs and sells sports shoes and clothing.
  ko: 운동화와 스포츠 의류를 디자인해 팔아요.
NVDA:
  en: Designs the chips, networks and software that train and run AI. Data centres bring most of its revenue.
  ko: AI를 학습하고 돌리는 칩, 네트워크, 소프트웨어를 설계해요. 매출은 대부분 데이터센터에서 나와요.
ORCL:
  en: Sells databases and business software, and rents out cloud computing.
  ko: 데이터베이스와 기업용 소프트웨어를 팔고 클라우드를 빌려줘요.
PLTR:
  en: Sells data analysis and AI software to governments and companies.
  ko: 정부와 기업에 데이터 분석과 AI 소프트웨어를 팔아요.
PFE:
  en: Makes prescription drugs and vaccines.
  ko: 전문 의약품과 백신을 만들어요.
PG:
  en: Makes household goods, including Tide, Pampers and Gillette.
  ko: 타이드, 팸퍼스, 질레트 등 생활용품을 만들어요.
PLD:
  en: A property trust that owns and lets warehouses.
  ko: 물류 창고를 소유하고 임대하는 리츠예요.
TSLA:
  en: Makes electric cars and storage batteries, and develops self-driving software and robots.
  ko: 전기차와 에너지 저장 장치를 만들고 자율주행과 로봇을 개발해요.
UNH:
  en: Sells health insurance, and runs clinics and pharmacy services through Optum.
  ko: 건강보험을 팔고, 옵텀을 통해 진료와 약제 서비스를 해요.
V:
  en: Runs a card network, and takes a fee on payments without lending.
  ko: 카드 결제망을 운영하며, 대출 없이 결제 수수료를 받아요.
WMT:
  en: Runs discount stores, Sam's Club and an online shop. Groceries are its largest line.
  ko: 할인점, 샘스클럽, 온라인 쇼핑몰을 운영해요. 식료품 비중이 가장 커요.
DIS:
  en: Runs theme parks, film studios, streaming services and ESPN.
  ko: 테마파크, 영화 스튜디오, 스트리밍 서비스와 ESPN을 운영해요.
069500.KS:
  en: Tracks the KOSPI 200, an index of large Korean companies.
  ko: 한국 대형주 지수인 코스피 200을 따라가요.
091160.KS:
  en: Tracks an index of Korean makers of chips and chip equipment.
  ko: 한국 반도체와 반도체 장비 기업 지수를 따라가요.
133690.KS:
  en: Tracks the Nasdaq-100 in won, so the exchange rate moves it too.
  ko: 나스닥 100을 원화로 따라가서, 환율에도 영향을 받아요.
161510.KS:
  en: Holds Korean stocks with high dividend yields, many of them financial.
  ko: 배당 수익률이 높은 한국 주식을 담고, 금융주 비중이 커요.
229200.KS:
  en: Tracks the KOSDAQ 150.
  ko: 코스닥 150 지수를 따라가요.
360750.KS:
  en: Tracks the S&P 500 in won, so the exchange rate moves it too.
  ko: S&P 500을 원화로 따라가서, 환율에도 영향을 받아요.
411060.KS:
  en: Tracks the price of gold on the Korea Exchange.
  ko: 한국거래소의 금 현물 가격을 따라가요.
114260.KS:
  en: Holds Korean government bonds of about three years.
  ko: 만기 3년 안팎의 국고채를 담아요.
148070.KS:
  en: Holds Korean government bonds of about ten years, which fall when yields rise.
  ko: 만기 10년 안팎의 국고채를 담아서, 금리가 오르면 값이 내려요.
153130.KS:
  en: Holds Korean government and central bank bonds that mature within about a year.
  ko: 만기가 1년 안팎으로 짧은 국고채와 통안채를 담아요.
273130.KS:
  en: An actively managed fund of highly rated Korean bonds.
  ko: 신용 등급이 높은 국내 채권에 투자하는 액티브 펀드예요.
GLD:
  en: Holds gold bullion.
  ko: 금 현물을 보유해요.
IWM:
  en: Tracks the Russell 2000, an index of small US companies.
  ko: 미국 소형주 지수인 러셀 2000을 따라가요.
QQQ:
  en: Tracks the Nasdaq-100, in which large technology companies weigh most.
  ko: 대형 기술주 비중이 큰 나스닥 100을 따라가요.
SCHD:
  en: Holds about a hundred US companies with long records of paying dividends.
  ko: 배당을 오래 해 온 미국 기업 100곳가량을 담아요.
SPY:
  en: Tracks the S&P 500, an index of large US companies.
  ko: 미국 대형주 지수인 S&P 500을 따라가요.
TLT:
  en: Holds US Treasuries of twenty years and more, which fall sharply when yields rise.
  ko: 만기 20년 이상의 미국 국채를 담아서, 금리가 오르면 값이 크게 내려요.
AGG:
  en: Holds a broad range of investment-grade US bonds.
  ko: 미국 투자 등급 채권을 두루 담아요.
XLB:
  en: Holds the materials companies of the S&P 500.
  ko: S&P 500의 소재 기업을 담아요.
XLC:
  en: Holds the communication services companies of the S&P 500.
  ko: S&P 500의 커뮤니케이션 서비스 기업을 담아요.
XLE:
  en: Holds the energy companies of the S&P 500.
  ko: S&P 500의 에너지 기업을 담아요.
XLF:
  en: Holds the financial companies of the S&P 500.
  ko: S&P 500의 금융 기업을 담아요.
XLI:
  en: Holds the industrial companies of the S&P 500.
  ko: S&P 500의 산업재 기업을 담아요.
XLK:
  en: Holds the technology companies of the S&P 500.
  ko: S&P 500의 기술 기업을 담아요.
XLP:
  en: Holds the consumer staples companies of the S&P 500.
  ko: S&P 500의 필수 소비재 기업을 담아요.
XLRE:
  en: Holds the real estate companies of the S&P 500.
  ko: S&P 500의 부동산 기업을 담아요.
XLU:
  en: Holds the utility companies of the S&P 500.
  ko: S&P 500의 유틸리티 기업을 담아요.
XLV:
  en: Holds the health care companies of the S&P 500.
  ko: S&P 500의 헬스케어 기업을 담아요.
XLY:
  en: Holds the consumer discretionary companies of the S&P 500.
  ko: S&P 500의 경기 소비재 기업을 담아요.
