# The show's Korean, written for the ear. A list holds ways of saying one thing, which take turns.
# A clause (and {moved}) ends on a past stem such as 올랐, so that 고, 는데요 or 습니다 can follow.
# {name:은} picks the particle that suits the name.

# How a prompt names the language, so that a model's turns sit well beside these.
register: Korean as a news broadcast speaks it (합니다체, with 해요체 for questions)

join:
  one: "{a}습니다."
  two:
    - "{a}고, {b}습니다."
    - "{a}고요, {b}습니다."
  against:
    - "{a}지만, {b}습니다."
    - "{a}고, 반대로 {b}습니다."
  and: "{a:과} {b}"

moved:
  flat: [거의 움직이지 않았, 보합권에 머물렀, 제자리걸음을 했]
  up: ["{size} 올랐", "{size} 상승했"]
  down: ["{size} 내렸", "{size} 하락했", "{size} 밀렸"]
  far_up: ["{size} 뛰었", "{size} 급등했"]
  far_down: ["{size} 떨어졌", "{size} 급락했"]
  clause: "{name:은} {moved}"
  also: "{name}도 {moved}"

names:
  ^GSPC: S&P 500 지수
  ^IXIC: 나스닥
  ^DJI: 다우 지수
  ^RUT: 중소형주 중심의 러셀 2000 지수
  ^TNX: 미국 10년물 국채 금리
  ^VIX: 변동성 지수
  CL=F: 국제 유가
  GC=F: 금값
  SI=F: 은값
  DX-Y.NYB: 달러 인덱스
  KRW=X: 원·달러 환율
  ^KS11: 코스피
  ^KQ11: 코스닥
  sector: "{sector} 업종"
  industry: "{industry} 업종"

missing:
  stocks: 종목별 시세를 받지 못해서, 업종과 등락 종목은 전해 드리지 못합니다.
  flows: 시장 전체의 투자자별 매매 자료는 받지 못했습니다.
  price: "{names:은} 이날 시세를 받지 못했습니다."
  news: 오늘은 뉴스 자료를 받지 못해서, 가격과 지표만으로 전해 드립니다.
  calendar: 경제 일정 자료를 받지 못해서, 앞으로의 일정은 오늘 전해 드리지 못합니다.

context:
  streak_up:
    - "{count}거래일 연속 상승입니다."
    - "이로써 {count}거래일째 오름세를 이어 갔습니다."
  streak_down:
    - "{count}거래일 연속 하락입니다."
    - "이로써 {count}거래일째 내림세가 이어졌습니다."
  high:
    - 종가 기준으로 52주 최고치입니다.
    - 최근 1년 가운데 가장 높은 종가입니다.
  low: 종가 기준으로 52주 최저치입니다.
  week:
    - "최근 5거래일로 넓혀 보면 {moved}습니다."
    - "최근 5거래일을 합치면 {moved}습니다."
    - "지난 5거래일 동안에는 {moved}습니다."

news:
  outlet: 한 국내 매체
  foreign_outlet: 한 외신
  in_english:
    - "{publisher}의 영문 기사 제목을 그대로 읽어 드리겠습니다. “{title}”."
    - "영문 기사인데요, {publisher:은} 이런 제목을 달았습니다. “{title}”."
  explains:
    - "{publisher:은} “{title}”, 이런 제목으로 전했습니다."
    - "{publisher} 기사의 제목은 “{title}”입니다."
    - "{publisher:은} 이렇게 짚었습니다. “{title}”."
  before: "개장 전에 나온 {publisher} 기사의 제목은 “{title}”입니다."
  during:
    - "장중에 {publisher:은} 이렇게 전했습니다. “{title}”."
    - "장중에 나온 {publisher} 기사의 제목은 “{title}”입니다."
  contrary: "주가와는 방향이 다른 소식인데요, {publisher:은} 이렇게 전했습니다. “{title}”."
  related:
    - "주가와의 관계는 확인되지 않았지만, {publisher}에 “{title}”, 이런 기사가 실렸습니다."
    - "이유라고 단정할 수는 없지만, {publisher:은} “{title}”, 이런 소식을 전했습니다."
  none:
    - 왜 그랬는지를 짚은 보도는 찾지 못했습니다.
    - 저희가 모은 기사에는 이 움직임의 배경이 나와 있지 않습니다.
    - 배경을 설명하는 기사는 확인되지 않아서, 이유는 짐작하지 않겠습니다.

topics:
  tariffs: 관세
  fed: 연준
  results: 실적
  growth: 성장 둔화
  outlook: 실적 전망
  buyback: 자사주
  order: 수주
  target: 목표 주가
  robots: 로봇
  chips: 반도체
  nuclear: 원전
  ai: 인공지능
  batteries: 배터리
  dividend: 배당
  deal: 인수합병
  geopolitics: 지정학적 위험
  foreigners: 외국인 수급

opening:
  in_the_news: "보도에서는 {topics} 이야기가 나왔습니다."
  greeting:
    - "안녕하십니까, 하마 뉴욕 마감 브리핑입니다. 현지 시간 {day} 장을 정리해 드립니다."
    - "좋은 아침입니다. 하마 뉴욕 마감 브리핑, 현지 시간 {day} 소식으로 시작합니다."
    - "여러분, 안녕하십니까. 현지 시간 {day} 뉴욕 증시를 전해 드리는 하마 마감 브리핑입니다."
  simulated: 오늘 방송의 시세와 소식은 모두 실제가 아닌 가상 데이터입니다.
  early_close: "이날 뉴욕 증시는 평소보다 이른 {time}에 조기 폐장했습니다."
  nutshell: "{market}고, {gist}습니다."
  market:
    up: [뉴욕 증시는 일제히 올랐, 뉴욕 주요 지수는 나란히 상승했]
    down: [뉴욕 증시는 일제히 내렸, 뉴욕 주요 지수는 나란히 하락했]
    mixed: [뉴욕 증시는 혼조세로 마감했, 뉴욕 주요 지수는 방향이 엇갈렸]
    flat: 뉴욕 증시는 큰 움직임 없이 마감했
    mostly_up: 뉴욕 증시는 대체로 올랐
    mostly_down: 뉴욕 증시는 대체로 내렸
    unknown: 뉴욕 주요 지수는 빠진 시세가 있었
  ask_indices:
    - 먼저 지수부터 살펴볼까요?
    - 지수부터 짚어 주시죠.
    - "주요 지수, 어떻게 마감했습니까?"
  lead_index:
    - "네, {name:은} {moved}습니다. 종가는 {level} 부근입니다."
    - "네, {name:이} {moved}고, {level} 안팎에서 거래를 마쳤습니다."
  ask_rates:
    - 금리와 유가는 어땠습니까?
    - 채권 시장과 유가도 궁금한데요.
    - 국채 금리와 유가로 가 보죠.
  yield_up:
    - "{name:은} {size}포인트 오른 {level}입니다."
    - "{name:은} {level:으로}, 전날보다 {size}포인트 높아졌습니다."
  yield_down:
    - "{name:은} {size}포인트 내린 {level}입니다."
    - "{name:은} {level:으로}, 전날보다 {size}포인트 낮아졌습니다."
  yield_flat: "{name:은} {level:으로} 전날과 거의 같았습니다."
  oil:
    - "서부텍사스산 원유는 {moved}고, 배럴당 {level:을} 기록했습니다."
    - "국제 유가는 {moved}습니다. 서부텍사스산 원유 기준으로 배럴당 {level}입니다."
  ask_currency:
    - 우리 투자자에게는 환율도 중요하죠.
    - "달러와 원화는요?"
    - 환율도 빼놓을 수 없겠죠.
  dollar:
    - "주요 통화에 대한 달러 가치를 나타내는 {name:은} {moved}습니다."
    - "달러의 힘을 보여 주는 {name:은} {moved}습니다."
  won_up: "{name:은} {day} 기준 {level:으로}, {size}가량 올랐습니다."
  won_down: "{name:은} {day} 기준 {level:으로}, {size}가량 내렸습니다."
  won_flat: "{name:은} {day} 기준 {level:으로} 큰 변화가 없었습니다."
  won_weaker:
    - 환율이 오른 만큼 미국 주식의 원화 평가액은 늘어납니다.
    - 미국 주식을 새로 사려면 그만큼 원화가 더 드는 셈입니다.
  won_stronger:
    - 환율이 내린 만큼 미국 주식의 원화 평가액은 줄어듭니다.
    - 미국 주식을 새로 사려는 분께는 환전 부담이 그만큼 줄어든 셈입니다.
  ask_sectors:
    - 업종별로는 어땠습니까?
    - 업종별 분위기도 전해 주시죠.
    - 시장 안쪽을 들여다보면 어떤가요?
  breadth:
    all: 모든 업종이 올랐습니다.
    none: 오른 업종이 하나도 없었습니다.
    most: 오른 업종이 내린 업종보다 많았습니다.
    few: 내린 업종이 오른 업종보다 많았습니다.
    even: 오른 업종과 내린 업종이 비슷하게 갈렸습니다.
  fear:
    - "시장의 불안감을 재는 {name:은} {moved}습니다."
    - "공포 지수라고도 불리는 {name:은} {moved}습니다."
  ask_preview:
    - 오늘은 어떤 이야기를 자세히 들여다봅니까?
    - 그럼 오늘 깊이 살펴볼 이야기는 무엇인가요?
  preview:
    - "{themes:을} 준비했습니다."
    - "네, {themes:을} 골라 봤습니다."

closing:
  ask_recap:
    - 이제 마무리할 시간입니다. 오늘 내용을 짧게 정리해 주시죠.
    - "끝으로 오늘 이야기, 한 번 정리해 볼까요?"
  recap: ["네, {sentence}", "정리하면, {sentence}"]
  ask_events:
    - 앞으로 챙겨야 할 일정은 무엇입니까?
    - 달력에 적어 둘 일정도 알려 주시죠.
    - 다가오는 일정은 어떻습니까?
  ask_more:
    - 그 뒤로는요?
    - 더 볼 일정이 있습니까?
    - 그다음 일정도 궁금한데요.
  first:
    - "먼저 {name}입니다."
    - "가장 먼저 볼 것은 {name}입니다."
  next:
    - "다음은 {name}입니다."
    - "{name}도 챙겨 보셔야 합니다."
    - "이어서 {name}입니다."
  far:
    - "조금 멀지만 {name}도 기억해 두시면 좋겠습니다."
    - "더 뒤의 일정으로는 {name:이} 있습니다."
  when:
    - "미국 동부 시간 {eastern}, 우리 시간으로는 {seoul}입니다."
    - "동부 시간으로 {eastern}, 한국 시간으로 {seoul}에 잡혀 있습니다."
  when_untimed: "미국 동부 시간 {eastern} 일정인데, 시각은 정해지지 않았습니다."
  both:
    - "예상치는 {forecast}, 직전 수치는 {previous}입니다."
    - "시장은 {forecast:을} 예상하고 있고, 지난번에는 {previous:을} 기록했습니다."
  same: "시장은 직전과 같은 {forecast:을} 예상합니다."
  forecast: "예상치는 {forecast}입니다."
  previous: "직전 수치는 {previous}이고, 예상치는 아직 없습니다."
  nothing_ahead: 달력을 살펴봤지만 당분간 예정된 주요 일정은 없습니다.
  ask_thought:
    - 마지막으로 투자자들께 한 말씀 해 주시죠.
    - 오늘 기억해 둘 한 가지를 꼽는다면요?
  thought:
    prices:
      - 물가 지표는 숫자 자체보다 예상과의 차이가 시장을 움직이곤 합니다. 예상치를 미리 기억해 두시면 결과를 읽기가 쉬워집니다.
      - 물가 발표를 앞두고는 금리에 민감한 종목을 얼마나 갖고 있는지 돌아보실 만합니다.
    jobs:
      - 고용 지표가 나오면 주가보다 국채 금리를 먼저 보시기 바랍니다. 시장이 결과를 어떻게 읽었는지가 거기서 드러나곤 합니다.
      - 고용 숫자를 맞히려 하기보다는 어느 쪽으로 나와도 견딜 수 있는 비중인지 점검해 보시기 바랍니다.
    growth: 경기 지표는 결과 못지않게 시장의 반응이 중요합니다. 좋은 숫자에 주가가 오르는지 내리는지를 눈여겨보시기 바랍니다.
    fed: 연준 일정에서는 결정 자체보다 다음 행보에 대한 표현이 더 중요할 때가 많습니다. 첫 반응만 보고 서두르지 않으셔도 됩니다.
    other:
      - 하루의 등락보다는 처음 투자한 이유가 그대로인지를 살펴보시기 바랍니다.
      - 오늘 같은 날은 내 자산이 한쪽으로 쏠려 있지 않은지 돌아보기에 좋습니다.
  caution:
    - 그리고 이 방송은 참고 자료일 뿐 매매 권유가 아닙니다. 감당할 수 있는 범위 안에서 신중하게 판단하시기 바랍니다.
    - 다만 예상은 언제든 빗나갈 수 있습니다. 오늘 내용은 매매 권유가 아닌 만큼, 무리한 투자는 주의하시기 바랍니다.
    - 전해 드린 내용은 매매 권유가 아닙니다. 결정은 신중하게 내리시기 바랍니다.
    - 지난 흐름이 이어진다는 보장은 없으니 주의하시기 바랍니다. 이 방송은 매매 권유가 아닙니다.
    - 이 방송은 매매 권유가 아닙니다. 원금을 잃을 수 있다는 점에 늘 주의하시기 바랍니다.

ending:
  opens:
    - "서울 증시는 {when}에 문을 엽니다."
    - "우리 증시는 {when}에 개장합니다."
  opens_later: "우리 증시는 잠시 쉬었다가 {when}에 다시 문을 엽니다."
  sign_off:
    - 지금까지 하마 뉴욕 마감 브리핑이었습니다. 함께해 주셔서 고맙습니다.
    - 하마 뉴욕 마감 브리핑, 오늘은 여기까지입니다. 차분한 하루 보내십시오.
    - 오늘 준비한 소식은 여기까지입니다. 다음 마감 브리핑에서 뵙겠습니다.
