# The week in review. Each phrase takes the place of the common one in that show.

week:
  opening:
    greeting: "안녕하십니까, 하마 주간 브리핑입니다. {first}부터 {last}까지의 한 주를 돌아봅니다."
    nutshell: "한 주 동안 {sentence}"
    unknown: 이번 주 주요 지수의 시세는 받지 못했습니다.
    ask_indices: 다른 지수와 환율은 어땠습니까?
    ask_sectors: 국내에서는 어느 업종이 강했습니까?
  missing:
    price: "{names:은} 이번 주 시세를 받지 못했습니다."
  flows:
    ask: 한 주 동안 누가 사고 누가 팔았습니까?
  accounts:
    ask: 내 계좌의 한 주는 어땠습니까?
    when: {one: 이번 주, both: 이번 주, apart: 이번 주}
  news:
    explains: "주중에 {publisher:은} 이렇게 전했습니다. “{title}”."
  closing:
    ask_recap: 이제 한 주를 짧게 정리해 주시죠.
    ask_events: 다음 주에는 어떤 일정이 기다리고 있습니까?
    ask_thought: 다음 주를 앞두고 기억해 둘 한 가지는요?
  ending:
    opens_later: "우리 증시는 {when}에 다시 문을 엽니다."
    sign_off: 지금까지 하마 주간 브리핑이었습니다. 편안한 주말 보내십시오.
