// One WebSocket a tab. Each event is dispatched on <body>, where `hx-trigger="NAME from:body"` hears it, as
//   its type            order.updated
//   each id it carries  run:<run_id>, approval:<approval_id>, ...
//   and                 hama:event
// with the event as `detail`. `resync` says that events may have been missed: reload from the server.

const SIGNED_OUT = 4401;
const LONGEST_RETRY_MS = 5000;
const OFFLINE_NOTICE_MS = 3000;

const offlineNotice = document.getElementById("offline");
let failures = 0;
let noticeTimer;

function dispatch(name, detail) {
  document.body.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

function announce(event) {
  const ids = Object.entries(event.data ?? {}).filter(([key, id]) => key.endsWith("_id") && id);
  const names = [event.type, ...ids.map(([key, id]) => `${key.slice(0, -3)}:${id}`), "hama:event"];
  for (const name of names) dispatch(name, event);
}

function connect() {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/events`);
  socket.onmessage = (message) => announce(JSON.parse(message.data));
  socket.onopen = () => {
    failures = 0;
    clearTimeout(noticeTimer);
    offlineNotice.hidden = true;
    document.body.dataset.connected = "";
    // On the first connection too: something may have happened since the page was drawn.
    dispatch("resync");
  };
  socket.onclose = ({ code }) => {
    if (code === SIGNED_OUT) return location.reload();
    delete document.body.dataset.connected;
    if (failures === 0) noticeTimer = setTimeout(() => (offlineNotice.hidden = false), OFFLINE_NOTICE_MS);
    setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS));
  };
}

// htmx starts listening once the document is ready, and must not miss the first `resync`.
document.addEventListener("DOMContentLoaded", connect);

// A phone that slept may hold a socket that has died without saying so.
document.addEventListener("visibilitychange", () => document.hidden || dispatch("resync"));
