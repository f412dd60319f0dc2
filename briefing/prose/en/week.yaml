# The week in review. Each phrase takes the place of the common one in that show.

week:
  opening:
    greeting: "Good morning, and welcome to HAMA's week in review, from {first}, to {last}."
    nutshell: "over the week, {sentence}"
    unknown: We have no prices for the main indices this week.
    ask_indices: What about the other indices, and the won?
    ask_sectors: Which industries led in Seoul?
  missing:
    price: "We have no price for the week on {names}."
  flows:
    ask: Who bought and who sold over the week?
  accounts:
    ask: And how was the week for your own money?
    when: {one: this week, both: this week, apart: this week}
  news:
    explains: "During the week, {publisher} reported this: “{title}”."
  closing:
    ask_recap: Give us the week in brief.
    ask_events: What does next week hold?
    ask_thought: What is worth remembering as the new week begins?
  ending:
    opens_later: "Seoul opens again on {when}."
    sign_off: That was HAMA's week in review. Have a good weekend.
