# Seoul's close. What stands under `seoul` takes the place of the common phrase in that show.

flows:
  ask:
    - 누가 사고 누가 팔았습니까?
    - 수급도 짚어 주시죠.
  foreign: 외국인
  institution: 기관
  individual: 개인
  market: "{name}에서 {sentence}"
  bought: "{who:은} {amount}어치를 순매수했"
  sold: "{who:은} {amount}어치를 순매도했"
  most_bought: "저희가 수급을 집계하는 종목 가운데 외국인은 {names:을} 가장 많이 샀습니다."
  most_sold: "집계 종목 중 외국인이 가장 많이 판 것은 {names}입니다."

movers:
  ask:
    - 크게 움직인 종목은요?
    - 눈에 띈 종목도 전해 주시죠.
  up: "상승 폭이 큰 순서로, {sentence}"
  down: "많이 내린 쪽을 보면, {sentence}"

seoul:
  opening:
    greeting:
      - "안녕하십니까, 하마 서울 마감 브리핑입니다. {day} 우리 증시를 정리해 드립니다."
      - "오늘 하루도 수고 많으셨습니다. {day}, 하마 서울 마감 브리핑을 시작합니다."
    early_close: "이날 우리 증시는 평소보다 이른 {time}에 마감했습니다."
    market:
      up: [코스피와 코스닥은 함께 올랐, 국내 증시는 나란히 상승했]
      down: [코스피와 코스닥은 함께 내렸, 국내 증시는 나란히 하락했]
      mixed: [코스피와 코스닥은 방향이 엇갈렸, 국내 증시는 혼조세로 마감했]
      flat: 국내 증시는 큰 움직임 없이 마감했
      mostly_up: 국내 증시는 대체로 올랐
      mostly_down: 국내 증시는 대체로 내렸
      unknown: 국내 주요 지수는 빠진 시세가 있었
    ask_currency:
      - 환율은 어땠습니까?
      - 환율도 빼놓을 수 없겠죠.
  company:
    sector: "이 회사가 속한 {name:은} 평균 {moved}습니다."
  stock:
    ask:
      - 이제 내 종목을 살펴볼 차례입니다. 어땠습니까?
      - 국내 보유 종목과 관심 종목으로 넘어가 보죠.
    ask_empty: 보유하거나 관심 종목에 담은 국내 주식은 아직 없으신데요, 대신 대형주 가운데 눈에 띈 종목을 볼까요?
    none: 전해 드릴 국내 종목의 시세가 없습니다.
  closing:
    ask_events: 이제 뉴욕 차례인데요, 어떤 일정이 기다리고 있습니까?
  ending:
    opens: "뉴욕 증시는 우리 시간으로 {when}에 문을 엽니다."
    opens_later: "오늘 밤 뉴욕 증시는 쉬고, 우리 시간으로 {when}에 다시 문을 엽니다."
    sign_off:
      - 지금까지 하마 서울 마감 브리핑이었습니다. 편안한 저녁 보내십시오.
      - 하마 서울 마감 브리핑, 오늘은 여기까지입니다. 함께해 주셔서 고맙습니다.
