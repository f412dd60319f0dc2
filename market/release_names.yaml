# What a calendar title is called aloud, and why it matters. The first `match` that fits wins.
# Entries of one `family` that come out together are one story, led by the one listed first.
# `unit` counts a figure such as 214K. An entry with no `why` takes its topic's.

topics:
  prices:
    ko: 물가 흐름은 연준의 금리 판단으로 이어지기 때문에 중요합니다.
    en: Inflation readings feed straight into the Fed's thinking on rates.
  jobs:
    ko: 고용은 물가와 함께 연준이 금리를 정할 때 보는 두 축 가운데 하나입니다.
    en: Jobs are one half of what the Fed weighs when it sets rates.
  growth:
    ko: 미국 경기가 얼마나 탄탄한지 가늠해 볼 수 있는 지표입니다.
    en: It is a gauge of how well the American economy is holding up.
  fed:
    ko: 앞으로의 금리 방향에 대한 단서가 나올 수 있습니다.
    en: It may carry hints about where rates go next.
  auctions:
    ko: 국채를 사려는 수요가 약하면 시장 금리가 오를 수 있습니다.
    en: Weak demand for the debt can push market rates higher.
  other:
    ko: 내용에 따라서는 시장이 반응할 수 있는 일정입니다.
    en: Depending on what comes out, markets may react.

releases:
  - match: '^(cpi|inflation rate) (y/y|yoy)'
    topic: prices
    family: cpi
    ko: 소비자물가 상승률
    en: consumer price inflation
    why: &cpi
      ko: 금리 전망을 가장 크게 흔드는 물가 지표입니다.
      en: No inflation report moves rate expectations more.
  - {match: '^core (cpi|inflation rate)', topic: prices, family: cpi, ko: 근원 소비자물가 상승률, en: core consumer inflation, why: *cpi}
  - {match: '^(cpi|inflation rate) (m/m|mom)', topic: prices, family: cpi, ko: 소비자물가 상승률, en: consumer price inflation, why: *cpi}
  - match: 'core pce price index'
    topic: prices
    family: pce
    ko: 근원 PCE 물가 상승률
    en: core PCE inflation
    why: &pce
      ko: 연준이 물가 목표의 기준으로 삼는 지표입니다.
      en: This is the measure that the Fed's inflation target is built on.
  - {match: 'pce price index', topic: prices, family: pce, ko: PCE 물가 상승률, en: PCE inflation, why: *pce}
  - match: '^ppi (m/m|mom|yoy)'
    topic: prices
    family: ppi
    ko: 생산자물가 상승률
    en: producer price inflation
    why: &ppi
      ko: 기업이 받는 가격은 시차를 두고 소비자물가로 옮겨 가곤 합니다.
      en: What producers charge tends to reach shoppers a little later.
  - {match: '^core ppi', topic: prices, family: ppi, ko: 근원 생산자물가 상승률, en: core producer inflation, why: *ppi}
  - {match: 'import prices', topic: prices, ko: 수입물가 상승률, en: import price inflation}
  - {match: 'employment cost', topic: prices, ko: 고용비용 상승률, en: growth in employment costs}
  - {match: 'unit labou?r costs', topic: prices, family: productivity, ko: 단위노동비용 상승률, en: growth in unit labor costs}

  - {match: '^adp.*weekly', topic: jobs, unit: people, ko: ADP 주간 민간 고용, en: ADP's weekly job count}
  - match: '^adp'
    topic: jobs
    unit: people
    ko: ADP 민간 고용 증가 폭
    en: ADP's count of new private jobs
    why:
      ko: 정부의 고용보고서에 앞서 일자리 사정을 엿볼 수 있습니다.
      en: It is an early look at hiring, ahead of the government's report.
  - match: '^non.?farm (employment change|payrolls)$'
    topic: jobs
    family: payrolls
    unit: people
    ko: 비농업 고용 증가 폭
    en: payroll growth
    why: &payrolls
      ko: 미국의 일자리 사정을 가장 폭넓게 보여 주는 지표여서 금리와 환율이 함께 움직이곤 합니다.
      en: It is the broadest reading of the job market, and often moves rates and the dollar together.
  - {match: '^unemployment rate', topic: jobs, family: payrolls, ko: 실업률, en: the unemployment rate, why: *payrolls}
  - {match: 'average hourly earnings', topic: jobs, family: payrolls, ko: 시간당 임금 상승률, en: hourly wage growth}
  - {match: 'payrolls revision', topic: jobs, unit: people, ko: 연간 고용 수정치, en: the annual revision to payrolls}
  - match: 'jolts? job openings'
    topic: jobs
    unit: cases
    ko: 구인 건수
    en: the number of job openings
    why:
      ko: 기업이 사람을 얼마나 뽑으려 하는지 보여 줍니다.
      en: It shows how keen employers are to hire.
  - match: 'unemployment claims|initial jobless claims'
    topic: jobs
    family: claims
    unit: cases
    ko: 주간 신규 실업수당 청구
    en: the count of new jobless claims
    why:
      ko: 해고가 늘고 있는지를 가장 빨리 알려 주는 지표입니다.
      en: It is the quickest sign of whether layoffs are picking up.
  - {match: 'continuing jobless claims', topic: jobs, family: claims, unit: cases, ko: 계속 실업수당 청구, en: the count of continuing jobless claims}
  - {match: 'challenger job cuts', topic: jobs, unit: people, ko: 챌린저 감원 집계, en: the Challenger layoff tally}

  - match: 'gdp (q/q|qoq|growth rate)'
    topic: growth
    family: gdp
    annualised: true
    ko: GDP 성장률
    en: GDP growth
    why:
      ko: 미국 경제 전체의 성적표라서 기업 실적과 금리 전망의 바탕이 됩니다.
      en: It is the report card for the whole economy, and the backdrop for profits and rates.
  - {match: 'gdp price index', topic: growth, family: gdp, annualised: true, ko: GDP 물가지수 상승률, en: inflation in the GDP report}
  - match: '^retail sales (m/m|mom|yoy)'
    topic: growth
    family: retail
    ko: 소매판매 증가율
    en: retail sales growth
    why: &retail
      ko: 미국 경제를 떠받치는 소비가 버티고 있는지 알 수 있습니다.
      en: It shows whether shoppers, the engine of the economy, are still spending.
  - {match: 'core retail sales|retail sales ex autos', topic: growth, family: retail, ko: 자동차를 뺀 소매판매 증가율, en: retail sales growth outside autos, why: *retail}
  - match: 'ism manufacturing pmi'
    topic: growth
    family: ism_manufacturing
    ko: ISM 제조업 지수
    en: the ISM manufacturing index
    why: &factories
      ko: 미국 공장의 체감 경기여서 우리 수출 기업과도 관련이 깊습니다.
      en: It takes the pulse of American factories, which matters to Korea's exporters.
  - {match: 'ism manufacturing prices', topic: growth, family: ism_manufacturing, ko: ISM 제조업 가격 지수, en: the ISM factory price index}
  - match: 'ism services pmi'
    topic: growth
    ko: ISM 서비스업 지수
    en: the ISM services index
    why: &services
      ko: 미국 경제의 대부분을 차지하는 서비스업의 체감 경기를 보여 줍니다.
      en: It covers services, which make up most of the American economy.
  - {match: 'manufacturing pmi', topic: growth, family: pmi, ko: 제조업 구매관리자지수, en: the manufacturing PMI, why: *factories}
  - {match: 'services pmi', topic: growth, family: pmi, ko: 서비스업 구매관리자지수, en: the services PMI, why: *services}
  - match: '(uom|michigan) consumer sentiment'
    topic: growth
    family: sentiment
    ko: 미시간대 소비자심리지수
    en: Michigan's consumer sentiment index
    why: &mood
      ko: 가계가 앞으로 지갑을 열지 닫을지 엿볼 수 있습니다.
      en: It hints at whether households will keep their wallets open.
  - {match: 'inflation expectations', topic: growth, family: sentiment, ko: 기대 인플레이션, en: expected inflation, why: *mood}
  - {match: 'cb consumer confidence', topic: growth, ko: 소비자신뢰지수, en: the consumer confidence index, why: *mood}
  - match: '^durable goods orders (m/m|mom)'
    topic: growth
    family: durables
    ko: 내구재 주문 증가율
    en: growth in durable goods orders
    why: &durables
      ko: 기업의 설비 투자가 어디로 가는지 보여 줍니다.
      en: It shows where business investment is heading.
  - {match: 'core durable goods|durable goods orders ex transp', topic: growth, family: durables, ko: 근원 내구재 주문 증가율, en: growth in core durable goods orders, why: *durables}
  - {match: 'personal spending', topic: growth, family: pce, ko: 개인소비 증가율, en: growth in personal spending}
  - {match: 'personal income (m/m|mom)', topic: growth, family: pce, ko: 개인소득 증가율, en: growth in personal income}
  - {match: 'industrial production', topic: growth, ko: 산업생산 증가율, en: growth in industrial production}
  - {match: 'factory orders', topic: growth, ko: 공장 주문 증가율, en: growth in factory orders}
  - {match: 'productivity', topic: growth, family: productivity, ko: 노동생산성 증가율, en: productivity growth}
  - {match: 'empire state', topic: growth, ko: 뉴욕 연은 제조업 지수, en: the New York Fed's factory index, why: *factories}
  - {match: 'phil(ly|adelphia) fed manufacturing', topic: growth, ko: 필라델피아 연은 제조업 지수, en: the Philadelphia Fed's factory index, why: *factories}
  - {match: 'richmond (fed )?manufacturing index', topic: growth, ko: 리치먼드 연은 제조업 지수, en: the Richmond Fed's factory index, why: *factories}
  - {match: 'chicago pmi', topic: growth, ko: 시카고 구매관리자지수, en: the Chicago PMI}
  - match: 'pending home sales'
    topic: growth
    ko: 잠정 주택판매 증가율
    en: growth in pending home sales
    why: &housing
      ko: 금리에 민감한 주택 경기의 온도를 알 수 있습니다.
      en: It takes the temperature of housing, which feels interest rates first.
  - {match: 'existing home sales$', topic: growth, unit: homes, ko: 기존 주택판매, en: the pace of existing home sales, why: *housing}
  - {match: 'new home sales$', topic: growth, unit: homes, ko: 신규 주택판매, en: the pace of new home sales, why: *housing}
  - {match: 'housing starts$', topic: growth, family: building, unit: cases, ko: 주택 착공, en: the pace of housing starts, why: *housing}
  - {match: 'building permits( prel| final)?$', topic: growth, family: building, unit: cases, ko: 건축 허가, en: the pace of building permits, why: *housing}
  - {match: 'hpi|house price index (mom|yoy)|case-shiller', topic: growth, ko: 주택가격 상승률, en: home price growth, why: *housing}
  - {match: 'trade balance|balance of trade', topic: growth, unit: dollars, ko: 무역수지, en: the trade balance}

  - match: 'federal funds rate|fed interest rate decision'
    topic: fed
    family: fomc
    ko: 연준의 기준금리
    en: the Fed's policy rate
    why: &fomc
      ko: 미국 기준금리는 전 세계 자산 가격과 원화 환율의 기준점입니다.
      en: That rate anchors asset prices everywhere, the won included.
  - {match: 'fomc statement', topic: fed, family: fomc, ko: FOMC 성명, en: the Fed's policy statement, why: *fomc}
  - {match: '(fomc|fed) press conference', topic: fed, family: fomc, ko: 연준 의장 기자회견, en: the Fed chair's press conference}
  - {match: 'fomc economic projections', topic: fed, family: fomc, ko: 연준의 경제 전망, en: the Fed's economic outlook}
  - match: 'fomc (meeting )?minutes'
    topic: fed
    ko: FOMC 의사록
    en: the record of the Fed's last meeting
    why:
      ko: 지난 회의에서 위원들의 의견이 어떻게 갈렸는지 드러납니다.
      en: The minutes show where officials agreed, and where they split.
  - {match: 'fed chair.* (testifies|testimony)', topic: fed, ko: 연준 의장의 의회 증언, en: the Fed chair's testimony to Congress}
  - {match: 'fed chair.* (speaks|speech)', topic: fed, ko: 연준 의장 연설, en: a speech by the Fed chair}
  - {match: '(fomc member|^fed) .*(speaks|speech)', topic: fed, ko: 연준 위원 연설, en: a speech by a Fed official}
  - {match: 'beige book', topic: fed, ko: 연준의 경기 동향 보고서인 베이지북, en: the Fed's Beige Book}

  - {match: '(\d+)-y(?:ear)? (?:bond|note) auction', topic: auctions, ko: '{0}년물 국채 입찰', en: 'the {0}-year Treasury auction'}
  - {match: '(bill|tips|frn) auction', topic: auctions, ko: 국채 입찰, en: a Treasury auction}

  - match: 'crude oil (inventories|stocks change)'
    topic: other
    unit: barrels
    ko: 주간 원유 재고 변화
    en: the weekly change in crude stocks
    why:
      ko: 재고가 예상과 크게 다르면 유가가 움직이곤 합니다.
      en: A surprise there often moves the price of oil.
  - match: '^president .*(speaks|speech)'
    topic: other
    ko: 미국 대통령 연설
    en: a speech by the US president
    why:
      ko: 관세나 재정 정책에 관한 발언이 나오면 시장이 반응할 수 있습니다.
      en: Remarks on tariffs or spending can move markets.
  - match: 'treasury currency report'
    topic: other
    ko: 미국 재무부 환율 보고서
    en: the Treasury's currency report
    why:
      ko: 한국의 외환 정책에 대한 평가도 담기는 보고서입니다.
      en: It includes Washington's view of Korea's currency policy.
