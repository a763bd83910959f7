// Discord's markdown, which is not CommonMark: line breaks stay, `__` underlines, and `-#` is small print.

import { el } from "./dom.js";
import { user, world } from "./connection.js";
import { timestamp } from "./times.js";

const EMOJI = /\p{RGI_Emoji}|\p{Regional_Indicator}/v;
const ONLY_EMOJI = new RegExp(`^(?:(?:${EMOJI.source})\\s*){1,30}$`, "v");
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;
const LIST_ITEM = /^( *)([-*]|\d+\.) +(.*)/;

const tag = (name) => (match) => el(name, {}, inline(match[1] ?? match[2]));
const announce = (name, detail) => () => document.dispatchEvent(new CustomEvent(name, { detail }));

// In each list, the first rule that matches wins. Blocks match only at the start of a line.
const BLOCKS = [
  [/>>> ([^]*)/y, (match) => el("blockquote", {}, markdown(match[1]))],
  [/(?:> .*(?:\n|$))+/y, (match) => el("blockquote", {}, markdown(match[0].replace(/^> |\n$(?![^])/gm, "")))],
  [/(#{1,3}) +(\S.*)\n*/y, (match) => el(`h${match[1].length + 2}`, {}, inline(match[2]))],
  [/-# +(\S.*)\n?/y, tag("small")],
  [/(?: *(?:[-*]|\d+\.) +\S.*(?:\n|$)(?: +\S.*(?:\n|$))*)+/y, (match) => list(match[0].trimEnd().split("\n"))],
];
const INLINES = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+#.-]+\n)?\n*([^]+?)\n*```\n?/y, (match) => el("pre", {}, match[1])],
  [/``([^]+?)``(?!`)|`([^`]+)`/y, (match) => el("code", {}, match[1] ?? match[2])],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, tag("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, tag("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<!\s)\*(?!\*)|\b_((?:__|\\[^]|[^\\_])+?)_\b/y, tag("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, tag("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, (match) => spoiler(inline(match[1]))],
  [/\[((?:\\[^]|[^[\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match) => link(match[2], inline(match[1]))],
  [/<(https?:\/\/[^\s>]+)>|(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/y, (match) => bareLink(match[1] ?? match[2])],
  [/<@!?(\d+)>/y, (match) => mention(`@${user(match[1])?.name ?? "unknown-user"}`)],
  [/<@&(\d+)>/y, (match) => mention(`@${world.roles.find(({ id }) => id === match[1])?.name ?? "unknown-role"}`)],
  [/<#(\d+)>/y, (match) => place(match[1])],
  [/<\/([-\w ]+):\d+>/y, (match) => mention(`/${match[1]}`, announce("compose", `/${match[1]} `))],
  [/@everyone|@here/y, (match) => mention(match[0])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(match[1] * 1000, match[2] ?? "f")],
  [/<a?(:\w+:)\d+>/y, (match) => match[1]],
  [new RegExp(EMOJI.source, "vy"), (match) => el("span.emoji", {}, match[0])],
];

export const markdown = (text) => parse(text, BLOCKS);
export const inline = (text) => parse(text, []);

export function prose(text, { jumbo = false } = {}) {
  return el(jumbo && ONLY_EMOJI.test(text) ? ".prose.jumbo" : ".prose", {}, markdown(text.trim()));
}

function parse(text, blocks) {
  const nodes = [];
  const atLineStart = [...blocks, ...INLINES];
  for (let at = 0; at < text.length;) {
    const [node, length] = next(text, at, at === 0 || text[at - 1] === "\n" ? atLineStart : INLINES);
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

function next(text, at, rules) {
  for (const [pattern, draw] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [draw(match), match[0].length];
  }
  const character = String.fromCodePoint(text.codePointAt(at));
  return [character, character.length];
}

function list(lines) {
  const [, indent, marker] = lines[0].match(LIST_ITEM);
  const items = [];
  for (const line of lines) {
    const match = line.match(LIST_ITEM);
    if (match && match[1].length <= indent.length) items.push([match[3]]);
    else items.at(-1).push(match ? line : line.trimStart());
  }
  const start = parseInt(marker);
  const children = items.map((item) => el("li", {}, markdown(item.join("\n"))));
  return Number.isNaN(start) ? el("ul", {}, children) : el("ol", { start }, children);
}

function mention(text, onclick) {
  return el(onclick ? "button.mention" : "span.mention", { onclick, type: onclick && "button" }, text);
}

function place(channel, message) {
  const name = world.channels.find(({ id }) => id === channel)?.name;
  const label = name ? `#${name}` : channel === world.dms.id ? `@${world.bot.name}` : "#unknown";
  return mention(message ? `${label} › 💬` : label, announce("jump", { channel, message }));
}

function bareLink(url) {
  const [, channel, message] = url.match(MESSAGE_LINK) ?? [];
  return channel ? place(channel, message) : link(url, url);
}

/** A link to a message stays inside the playground. */
export function link(url, children, selector = "a") {
  const [, channel, message] = url.match(MESSAGE_LINK) ?? [];
  if (!channel) {
    return el(selector, { href: /^https?:/.test(url) && url, target: "_blank", rel: "noreferrer" }, children);
  }
  const onclick = (event) => {
    event.preventDefault();
    announce("jump", { channel, message })();
  };
  return el(selector, { href: "#", onclick }, children);
}

function spoiler(children) {
  const onclick = (event) => event.currentTarget.classList.add("shown");
  return el("button.spoiler", { type: "button", onclick }, el("span", {}, children));
}
