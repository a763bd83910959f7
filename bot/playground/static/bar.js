// The bar along the top: who I am, and the controls that Discord does not have.

import { el, notice, show } from "./dom.js";
import { act, openForm } from "./form.js";
import { me, request, switchPerson, user, world } from "./connection.js";
import { openMenu } from "./menu.js";
import { avatar } from "./message.js";

const SKIPS = {
  "30 seconds": 30,
  "2 minutes": 120,
  "15 minutes": 900,
  "1 hour": 3600,
  "22 hours": 79200,
  "1 day": 86400,
};
const WHOSE = { mine: "Your language now", server: "The server’s language now" };
const NAME_FORM = {
  title: "Add a person",
  components: [{ type: 18, label: "Name", component: { type: 4, custom_id: "name", max_length: 32 } }],
};

const closeDms = document.getElementById("close-dms");
const restart = document.getElementById("restart");
const stop = document.getElementById("stop");
const tools = document.getElementById("tools");
let shownAs;

tools.addEventListener("click", () => tools.togglePopover(false));
document.getElementById("skip").addEventListener("click", (event) => {
  const options = Object.keys(SKIPS).map((label) => ({ label, value: label }));
  const onPick = async ([label]) =>
    (await act({ do: "skip", seconds: SKIPS[label] })) && notice(`Skipped ${label}.`, "done");
  openMenu(event.currentTarget, { title: "Skip time", options, onPick });
});
document.getElementById("language").addEventListener("click", (event) => {
  const options = Object.entries(WHOSE).flatMap(([whose, description]) =>
    Object.entries(world.languages).map(([locale, label]) => ({
      label: whose === "mine" ? label : `Server: ${label}`,
      description: world.locales[whose] === locale && description,
      value: { whose, locale },
    })),
  );
  openMenu(event.currentTarget, { title: "Language", options, onPick: ([value]) => act({ do: "locale", ...value }) });
});
closeDms.addEventListener("click", () => act({ do: "close_dms", closed: !me().dmsClosed }));
restart.addEventListener("click", async () => {
  if (await act({ do: "restart" })) notice("The bot has restarted. Try an old button.", "done");
});
stop.addEventListener("click", async () => {
  if (!world.botIsDown) await act({ do: "stop" });
  else if (await act({ do: "restart" })) notice("The bot is back.", "done");
});

export function showBar() {
  document.title = `${me().name} · Huzzah playground`;
  document.querySelector("main").lang = world.locales.mine; // The browser picks Japanese letter shapes by it.
  closeDms.textContent = me().dmsClosed ? "Open my DMs" : "Close my DMs";
  closeDms.classList.toggle("on", me().dmsClosed);
  stop.textContent = world.botIsDown ? "Start the bot" : "Stop the bot";
  stop.classList.toggle("on", world.botIsDown);
  restart.disabled = world.botIsDown;
  document.getElementById("down").hidden = !world.botIsDown;
  show(document.querySelector(".people"), [world.people, world.me], ([people]) => [
    people.map(personButton),
    el("button.add", { "aria-label": "Add a person", title: "Add a person", onclick: addPerson }, "+"),
  ]);
  if (shownAs !== world.me) document.querySelector(".person[aria-pressed=true]").scrollIntoView({ block: "nearest" });
  shownAs = world.me;
}

function personButton({ id, name, moderator, unread }) {
  return el(
    "button.person",
    { "aria-pressed": String(id === world.me), title: `Be ${name}`, onclick: () => switchPerson(name) },
    avatar(user(id)),
    el("bdi", {}, name),
    moderator && el("span.tag", { title: "A moderator" }, "MOD"),
    unread > 0 && el("span.badge", { role: "img", "aria-label": `${unread} new` }, String(unread)),
  );
}

function addPerson() {
  openForm(NAME_FORM, async (values) => {
    const name = values.name.trim();
    const answer = await request({ do: "add", name });
    if (!answer.refusal) switchPerson(name);
    return answer;
  });
}
