// Times, by the playground's clock, which can be ahead of the real one.

import { el } from "./dom.js";
import { now, world } from "./connection.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
// Each unit, its length in seconds, and the distance from which it is used.
const UNITS = [
  ["year", 31536000, 28512000],
  ["month", 2592000, 2246400],
  ["day", 86400, 79200],
  ["hour", 3600, 2700],
  ["minute", 60, 60],
  ["second", 1, 0],
];
const formats = {};

/** In the language of this person's app, as Discord does it. */
function formatter(style) {
  const locale = world.locales?.mine;
  return (formats[`${locale} ${style}`] ??=
    style === "R" ? new Intl.RelativeTimeFormat(locale) : new Intl.DateTimeFormat(locale, STYLES[style]));
}

export function format(milliseconds, style) {
  if (style !== "R") return formatter(style).format(milliseconds);
  const seconds = (milliseconds - now()) / 1000;
  const [unit, length] = UNITS.find(([, , from]) => Math.abs(seconds) >= from);
  return formatter(style).format(Math.sign(seconds) * Math.round(Math.abs(seconds) / length), unit);
}

export function timestamp(milliseconds, style) {
  const attributes = { title: format(milliseconds, "F"), "data-countdown": style === "R" && milliseconds };
  return el("time.timestamp", attributes, format(milliseconds, style));
}

export function tick() {
  const write = (element, text) => element.textContent !== text && (element.firstChild.data = text);
  for (const each of document.querySelectorAll("[data-countdown]")) write(each, format(+each.dataset.countdown, "R"));
  document.getElementById("clock").textContent = format(now(), "T");
}
