// One conversation: its heading, its messages and its message box.

import { Composer } from "./composer.js";
import { el, keepingFocus } from "./dom.js";
import { world } from "./connection.js";
import { continues, drawMessage } from "./message.js";

const NEAR_THE_END = 40;

export class Pane {
  #drawn = new Map();
  #showing;
  #atBottom = true;
  #scrolledTo = 0;

  constructor(element) {
    this.element = element;
    this.heading = el("header");
    this.intro = el(".intro");
    this.log = el(".log", { role: "log", "aria-label": `${element.ariaLabel}: messages` });
    const history = el(".history", {}, this.intro, this.log);
    this.scroller = el(".scroller", { onscroll: () => this.#scrolled() }, history);
    this.latest = el("button.latest", { hidden: true, onclick: () => this.scrollToBottom() }, "New messages ↓");
    this.composer = new Composer(element.id, () => this.scrollToBottom());
    element.append(this.heading, this.scroller, el(".foot", {}, this.latest, this.composer.element));
    element.addEventListener("keydown", (event) => this.#step(event));
    const sizes = new ResizeObserver(() => this.#atBottom && this.scrollToBottom());
    sizes.observe(history);
    sizes.observe(this.scroller);
  }

  /** Redraws only the messages that changed. */
  show(channel, label) {
    const showing = `${world.me} ${channel.id}`;
    if (showing !== this.#showing) {
      this.#drawn.clear();
      this.#atBottom = true;
    }
    this.#showing = showing;
    this.composer.setChannel(channel.id, label);
    const before = this.#drawn;
    this.#drawn = new Map(
      channel.messages.map((message, index) => [message.id, this.#draw(message, channel.messages[index - 1])]),
    );
    keepingFocus(this.log, () => this.#arrange([...this.#drawn.values()].map(({ element }) => element)));
    const last = channel.messages.at(-1);
    const arrived = last && !before.has(last.id);
    if (this.#atBottom || (arrived && last.private)) this.scrollToBottom();
    else if (arrived) this.latest.hidden = false;
  }

  scrollToBottom() {
    this.#atBottom = this.latest.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#scrolledTo = this.scroller.scrollTop;
  }

  reveal(id) {
    this.element.scrollIntoView();
    const element = this.#drawn.get(id)?.element;
    element?.scrollIntoView({ block: "nearest" });
    element?.animate({ backgroundColor: ["#5865f255", "transparent"] }, 1500);
    this.#scrolled();
    return Boolean(element);
  }

  /** The arrow keys go from an empty message box up through the messages, and back down. */
  #step(event) {
    const { box } = this.composer;
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const stops = [...this.log.children, box];
    const at = stops.findIndex((stop) => stop.contains(event.target));
    if (!direction || at < 0 || event.defaultPrevented || (event.target === box && box.value)) return;
    event.preventDefault();
    stops[at + direction]?.focus();
  }

  /** Only scrolling up lets go of the newest message: a log that grows does not. */
  #scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.#atBottom = this.latest.hidden = true;
    else if (scrollTop < this.#scrolledTo) this.#atBottom = false;
    this.#scrolledTo = scrollTop;
  }

  #draw(message, previous) {
    const continued = continues(message, previous);
    const json = JSON.stringify([
      message,
      continued,
      world.locales.mine,
      message.components.length && [world.people.length, world.channels.length],
    ]);
    const old = this.#drawn.get(message.id);
    if (old?.json === json) return old;
    const onReply = (target) => this.composer.reply(target);
    const onEdit = (target) => this.composer.edit(target);
    return { json, element: drawMessage(message, { continued, onReply, onEdit }) };
  }

  #arrange(elements) {
    const wanted = new Set(elements);
    for (const child of [...this.log.children]) if (!wanted.has(child)) child.remove();
    elements.forEach((element, index) => {
      if (this.log.children[index] !== element) this.log.insertBefore(element, this.log.children[index] ?? null);
    });
  }
}
