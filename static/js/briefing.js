// Reads a briefing aloud with the browser's own speech, one voice for each speaker.

const speech = window.speechSynthesis;
const player = document.getElementById("player");
const toggle = player.querySelector("[data-toggle]");
const speed = player.querySelector("select");
const language = player.dataset.language;

// Sections arrive while the show plays, so the turns are looked up afresh each time.
const turns = () => [...document.querySelectorAll(".turn")];
let position = 0;
let speaking = null;

function voices() {
  const suitable = speech.getVoices().filter((voice) => voice.lang.toLowerCase().startsWith(language));
  // A voice on this device keeps the investor's holdings off a speech server.
  const local = suitable.filter((voice) => voice.localService);
  return local.length ? local : suitable;
}

function utteranceFor(text, isHost) {
  const [first, second = first] = voices();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language === "ko" ? "ko-KR" : "en-US";
  utterance.voice = (isHost ? first : second) ?? null;
  // Many devices have a single Korean voice, and then pitch tells the two speakers apart.
  utterance.pitch = first !== second ? 1 : isHost ? 1.2 : 0.8;
  utterance.rate = Number(speed.value);
  return utterance;
}

function draw() {
  for (const [index, turn] of turns().entries()) {
    const isCurrent = index === position && (speaking || position > 0);
    turn.ariaCurrent = isCurrent ? "true" : null;
  }
  toggle.querySelector("[data-play]").hidden = Boolean(speaking);
  toggle.querySelector("[data-pause]").hidden = !speaking;
  player.querySelector("progress").value = position / Math.max(1, turns().length);
}

function pause() {
  speaking = null;
  speech.cancel();
  draw();
}

function play(index) {
  pause();
  const turn = turns()[index];
  position = turn ? index : 0;
  if (!turn) return draw();
  // Chrome falls silent partway through a long utterance, so each sentence is its own.
  const sentences = turn.querySelector(".turn-text").textContent.trim().split(/(?<=[.!?])\s+/);
  const utterances = sentences.map((sentence) => utteranceFor(sentence, turn.classList.contains("host")));
  speaking = utterances;
  utterances.at(-1).onend = () => speaking === utterances && play(index + 1);
  for (const utterance of utterances) {
    utterance.onerror = () => speaking === utterances && fail();
    speech.speak(utterance);
  }
  document.getElementById("no-voice").hidden = true;
  draw();
  turn.scrollIntoView({ block: "center" });
}

function fail() {
  if (speech) pause();
  document.getElementById("no-voice").hidden = false;
}

if (speech) {
  speech.getVoices(); // Some browsers start loading their voices only when first asked.
  toggle.addEventListener("click", () => (speaking ? pause() : play(position)));
  speed.addEventListener("change", () => speaking && play(position));
  document.addEventListener("click", ({ target }) => {
    const step = target.closest("[data-step]");
    if (step) play(Math.max(0, position + Number(step.dataset.step)));
    if (target.closest(".turn-speaker")) play(turns().indexOf(target.closest(".turn")));
  });
  document.body.addEventListener("htmx:afterSettle", draw);
  window.addEventListener("pagehide", pause);
} else {
  player.hidden = true;
  fail();
}
