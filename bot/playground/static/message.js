// One message: who sent it and why, what it holds, and what can be done with it.

import { extras } from "./components.js";
import { el } from "./dom.js";
import { act } from "./form.js";
import { me, user, world } from "./connection.js";
import { inline, prose } from "./markdown.js";
import { openMenu } from "./menu.js";
import { format } from "./times.js";

const COLOURS = ["#c9407f", "#2d7d46", "#5865f2", "#b8590f", "#1b7c8c", "#8a4fd1", "#c53d3d", "#62707d"];
const REACTIONS = { "👍": "Yes", "👎": "No", "😂": "Laugh", "🎉": "Huzzah", "👀": "Watching", "❤️": "Love" };
const GROUPING_MS = 7 * 60 * 1000;

export function avatar(person) {
  if (person.bot) return el("img.avatar", { src: "/static/die.svg", alt: "" });
  const style = { background: COLOURS[world.people.indexOf(person) % COLOURS.length] };
  return el("span.avatar", { style, "aria-hidden": "true", "data-initial": [...person.name][0].toUpperCase() });
}

/** Whether it carries on from the message before, and so needs no name of its own. */
export function continues(message, before) {
  if (!before || message.cause || message.system || before.system) return false;
  const soon = Date.parse(message.time) - Date.parse(before.time) < GROUPING_MS;
  return soon && message.author === before.author && message.private === before.private;
}

export function drawMessage(message, { continued, onReply, onEdit }) {
  const author = user(message.author);
  const target = { channel: message.channel, message: message.id };
  const remove = () => act({ do: "delete", ...target });
  const react = (emoji, on) => act({ do: "react", ...target, emoji, on });
  const marks = [continued && "continued", message.private && "private", message.pingsMe && "pinged"];
  const selector = ["article.message", ...marks.filter(Boolean)].join(".");
  if (message.system) {
    const { thread } = message.system;
    const what = thread ? inline(` started a thread: <#${thread}>`) : ` ${message.content}`;
    return el("article.message.system", { tabindex: -1 }, name(author), what);
  }
  const text = message.content && prose(message.content, { jumbo: true });
  const edited = message.edited && el("span.edited", {}, " (edited)");
  if (text && edited) text.append(edited);
  return el(
    selector,
    { "aria-label": author.name, tabindex: -1 },
    message.cause && cause(message),
    !continued && el("header", {}, avatar(author), name(author), el("time", {}, format(Date.parse(message.time), "t"))),
    el(
      ".body",
      {},
      message.thinking ? el(".thinking", {}, `${author.name} is thinking…`) : [text, extras(message), !text && edited],
      message.reactions.length > 0 &&
        el(
          ".reactions",
          {},
          message.reactions.map((each) => reaction(each, react)),
        ),
      message.private &&
        el("small", {}, "Only you can see this · ", el("button.plain", { onclick: remove }, "Dismiss message")),
    ),
    !message.private && toolbar(message, { react, remove, onReply, onEdit }),
  );
}

function name(person) {
  return [el("bdi.author", {}, person.name), person.bot && el("span.tag", {}, "APP")];
}

function cause({ channel, cause: { author, command, message, text, deleted } }) {
  if (deleted) return el(".cause", {}, el("em", {}, "Original message was deleted"));
  const who = [avatar(user(author)), el("bdi.author", {}, user(author).name)];
  if (command) return el(".cause", {}, who, "used", el("span.mention", {}, `/${command}`));
  const onclick = () => document.dispatchEvent(new CustomEvent("jump", { detail: { channel, message } }));
  const gist = el("span", {}, inline(text.replace(/^(#+|-#|>) /gm, ""))).textContent;
  return el(".cause", {}, who, el("button.quote", { onclick }, gist || "Click to see message"));
}

function reaction({ emoji, count, mine }, react) {
  const attributes = { "aria-pressed": String(mine), onclick: () => react(emoji, !mine) };
  return el("button.reaction", attributes, el("span.emoji", {}, emoji), String(count));
}

function toolbar(message, { react, remove, onReply, onEdit }) {
  const options = Object.entries(REACTIONS).map(([value, label]) => ({ label, value, emoji: { name: value } }));
  const pick = (event) =>
    openMenu(event.currentTarget, { title: "React", options, onPick: ([emoji]) => react(emoji, true) });
  const mine = message.author === world.me;
  const mayDelete = mine || (me().moderator && message.channel !== world.dms.id);
  return el(
    ".toolbar",
    {},
    el("button", { "aria-label": "React", onclick: pick }),
    el("button", { "aria-label": "Reply", onclick: () => onReply(message) }),
    mine && el("button", { "aria-label": "Edit", onclick: () => onEdit(message) }),
    mayDelete && el("button.delete", { "aria-label": "Delete", onclick: remove }),
  );
}
