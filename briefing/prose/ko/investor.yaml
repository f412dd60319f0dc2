# The listener's own stocks, accounts and decisions.

stock:
  ask:
    - 이제 내 종목을 살펴볼 차례입니다. 어땠습니까?
    - 보유 종목과 관심 종목으로 넘어가 보죠.
    - "그럼 내 종목은 간밤에 어땠을까요?"
  ask_empty: 보유하거나 관심 종목에 담은 미국 주식은 아직 없으신데요, 대신 대형주 가운데 눈에 띈 종목을 볼까요?
  none: 전해 드릴 미국 종목의 시세가 없습니다.
  detail:
    - "{name:은} {moved}습니다. 종가는 {level}입니다."
    - "{name:은} {moved}고, {level}에 마감했습니다."
    - "{name}의 종가는 {level:으로}, {moved}습니다."
  detail_in:
    KRX: "{name:은} {day} 서울 증시에서 {moved}고, {level}에 마감했습니다."
    US: "{name:은} {day} 뉴욕 증시에서 {moved}고, {level}에 마감했습니다."
  ask_named: 이제 물어보신 종목을 살펴보겠습니다.
  ask_others:
    - 다른 종목은요?
    - 나머지 종목도 짧게 전해 주시죠.
  and_others: "{names} 등"
  unspoken: 나머지 종목은 이보다 움직임이 작았습니다.
  ask_korean:
    - 국내 보유 종목과 이어지는 대목도 있을까요?
    - 우리 시장의 내 종목에는 어떤 의미가 있을까요?
  korean:
    - "미국에서 {sector:이} {moved}는데요, {names:이} 같은 업종입니다."
    - "{names:이} 속한 {sector:은} 미국에서 {moved}습니다."
  korean_quiet: "{names:이} 속한 업종은 간밤 미국에서 크게 움직이지 않았습니다."
  korean_unknown: "{names:은} 견주어 볼 미국 업종 자료가 없습니다."
  korean_caution:
    - 물론 업종이 같다고 주가가 똑같이 움직이는 것은 아닙니다.
    - 서울에서도 같은 흐름이 나올지는 장이 열려 봐야 압니다.

accounts:
  ask:
    - 그럼 내 계좌는 어땠습니까?
    - 가장 궁금한 내 계좌부터 볼까요?
  unknown: 보유 종목의 시세나 그날의 기록이 없어서, 계좌의 손익은 계산하지 못했습니다.
  whose: {one: 내 계좌는, several: "내 계좌 {count}개는 모두 합쳐", practice: 연습용 모의 계좌는}
  when:
    one: 이날
    both: "이날 서울과 뉴욕 장을 거치며"
    apart: "서울은 {KRX}, 뉴욕은 {US} 장을 기준으로,"
  total: "{when} {result}습니다."
  gained: "{whose} 약 {amount:을} 벌었"
  lost: "{whose} 약 {amount}의 손실을 봤"
  unchanged: "{whose} 변동이 없었"
  rate_up: "수익률은 {rate}입니다."
  rate_down: "수익률은 마이너스 {rate}입니다."
  stocks: {KRX: 국내 종목, US: 미국 종목}
  made: "{name}에서 {amount:을} 벌었"
  cost: "{name}에서 {amount:을} 잃었"
  level: "{name}에서는 손익이 없었"
  best: "가장 보탬이 된 쪽을 보면, {sentence}"
  worst: "가장 발목을 잡은 쪽을 보면, {sentence}"
  by_rate:
    gain: "{name}의 이익은 주가가 아니라 환율에서 나왔습니다."
    loss: "{name}의 손실은 주가가 아니라 환율에서 나왔습니다."
    gain_against_price: "{name:은} 주가가 내렸는데도 환율 덕분에 이익이 났습니다."
    loss_against_price: "{name:은} 주가가 올랐는데도 환율 때문에 손실이 났습니다."
  shut:
    KRX: 서울은 휴장이어서, 국내 종목의 주가는 그대로입니다.
    US: 뉴욕은 휴장이어서, 미국 종목에는 환율의 변화만 반영했습니다.
  fx_gain: "이 손익에는 환율로 얻은 {amount:이} 들어 있습니다."
  fx_loss: "이 손익에는 환율 때문에 생긴 {amount}의 손실이 들어 있습니다."
  index: {^KS11: 코스피, ^GSPC: 원화로 환산한 S&P 500 지수}
  against: "같은 기간 {sentence}"
  ahead: "{names}보다 나은 성적입니다."
  behind: "{names}에는 못 미쳤습니다."

earnings:
  ask:
    - 실적 발표를 앞둔 회사도 있습니까?
    - 다가오는 실적 발표도 알려 주시죠.
  ask_published: 실적을 내놓은 회사도 있습니까?
  published: "{name}의 실적이 나왔습니다."
  reported: "현지 시간 {day:은} 이 회사의 실적 발표일이었습니다."
  due: "현지 시간 {day}에는 {names:이} 실적을 발표합니다."
  expected: "확정은 아니지만, 현지 시간 {day}쯤 {names}의 실적 발표가 예상됩니다."

causes:
  ask: 내 계좌의 성적은 어디서 갈렸습니까?
  ask_why: "영향이 가장 컸던 {name}에는 무슨 일이 있었나요?"
  over_the_week: "한 주 동안 {sentence}"

decisions:
  ask: 이번 주에 내가 내린 결정도 돌아볼까요?
  none: 이번 주에 기록된 매매는 없습니다.
  one: 이번 주 매매는 한 번이었습니다.
  several: "이번 주 매매는 모두 {count}건입니다."
  costs: "수수료와 세금으로 약 {amount:이} 들었습니다."
  largest: 금액이 큰 것만 짚어 보겠습니다.
  share: "{count}주"
  shares: "{count}주"
  BUY: "{day}에는 {name} {shares:을} {price}에 사셨습니다."
  SELL: "{day}에는 {name} {shares:을} {price}에 파셨습니다."
  declined_BUY: "{day}에는 {name:을} {price}에 사자는 제안을 거절하셨습니다."
  declined_SELL: "{day}에는 {name:을} {price}에 팔자는 제안을 거절하셨습니다."
  profit: "이 매도로 약 {amount}의 이익을 확정했습니다."
  loss: "이 매도로 약 {amount}의 손실을 확정했습니다."
  since: "주가는 그 뒤 주말까지 {moved}습니다."
  caution: 며칠의 결과만으로 결정의 잘잘못을 가리기는 이릅니다.
