// The connection to the server: what this tab's person can see, and what they ask for.

const RETRY_MS = 1000;

/** The latest snapshot. */
export const world = {};

let socket;
let onChange;
let clockOffset = 0;
let requests = 0;

export const now = () => Date.now() + clockOffset;
export const me = () => user(world.me);
export const user = (id) => [world.bot, ...world.people].find((each) => each.id === id);

export function subscribe(listener) {
  onChange = listener;
  // A hidden tab lets go, so that its person gets a badge in the others.
  document.addEventListener("visibilitychange", connect);
  connect();
}

/** The person and the channel are kept in the address, so each tab has its own and keeps them over a reload. */
export function keepInAddress(key, value) {
  const address = new URL(location);
  address.searchParams.set(key, value);
  history.replaceState(null, "", address);
}

export function switchPerson(name) {
  keepInAddress("as", name);
  connect();
}

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  if (document.hidden && world.me) return;
  socket = new WebSocket(`ws://${location.host}/live${location.search}`);
  socket.onmessage = (event) => {
    const { revision, time, changed } = JSON.parse(event.data);
    Object.assign(world, changed);
    clockOffset = time * 1000 - Date.now();
    document.getElementById("offline").hidden = true;
    if (changed) onChange();
    document.body.dataset.revision = revision;
  };
  socket.onclose = () => {
    document.getElementById("offline").hidden = false;
    setTimeout(connect, RETRY_MS);
  };
}

/** The server's answer, which holds `refusal` if it would not. */
export async function request(action) {
  document.body.dataset.requests = ++requests;
  try {
    const body = JSON.stringify({ person: me().name, ...action });
    const response = await fetch("/act", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return await response.json();
  } catch {
    return { refusal: "The playground could not do that. The terminal may say why." };
  } finally {
    document.body.dataset.requests = --requests;
  }
}
