// The message box. The server reads the line and says what to suggest, so this knows nothing of commands.

import { el } from "./dom.js";
import { act } from "./form.js";
import { request, user, world } from "./connection.js";

const NOTHING = { heading: "", about: "", items: [], preselect: false };

/** A message's text with its mentions as a person types them. The server turns them back. */
function asTyped(content) {
  return content.replace(/<([@#])(\d+)>/g, (mention, sign, id) => {
    const named = sign === "@" ? user(id) : world.channels.find((channel) => channel.id === id);
    return named ? sign + named.name : mention;
  });
}

export class Composer {
  #channel;
  /** What each person has typed in each channel, and not yet sent. */
  #drafts = new Map();
  #draftKey;
  #replyTo = null;
  /** The id of the message being edited, and the draft that was in the box before. */
  #editing = null;
  #suggestions = NOTHING;
  #active = -1;
  #asked = 0;

  constructor(id, onSent) {
    this.onSent = onSent;
    this.list = el(".options", { id: `${id}-suggestions`, role: "listbox", "aria-label": "Suggestions", tabindex: -1 });
    this.heading = el("p");
    // Pressing a suggestion must not take the focus from the box.
    this.popup = el(
      ".suggestions",
      { hidden: true, onmousedown: (event) => event.preventDefault() },
      this.heading,
      this.list,
    );
    this.banner = el(".banner", { hidden: true });
    this.box = el("textarea", {
      rows: 1,
      role: "combobox",
      "aria-controls": this.list.id,
      "aria-expanded": "false",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      oninput: () => this.#suggest(),
      onkeydown: (event) => this.#key(event),
      onblur: () => this.#hide(),
    });
    const slash = el(
      "button.slash",
      { "aria-label": "Commands", title: "Commands", onclick: () => this.write("/") },
      "/",
    );
    const send = el("button.send", { "aria-label": "Send", title: "Send", onclick: () => this.#send() });
    this.element = el(".composer", {}, this.popup, this.banner, el(".entry", {}, slash, this.box, send));
  }

  setChannel(channel, label) {
    this.box.placeholder = this.box.ariaLabel = label;
    const key = `${world.me} ${channel}`;
    if (key === this.#draftKey) return;
    this.cancel();
    this.#hide();
    this.#drafts.set(this.#draftKey, this.box.value);
    this.box.value = this.#drafts.get(key) ?? "";
    this.#channel = channel;
    this.#draftKey = key;
  }

  write(line) {
    this.box.value = line;
    this.box.focus();
    this.#suggest();
  }

  reply(message) {
    this.cancel();
    this.#replyTo = message.id;
    this.#showBanner("Replying to ", el("strong", {}, user(message.author).name));
  }

  edit(message) {
    this.cancel();
    this.#editing = { id: message.id, draft: this.box.value };
    this.box.value = asTyped(message.content);
    this.#showBanner("Editing your message");
  }

  /** Ends a reply or an edit. */
  cancel() {
    if (this.#editing) this.box.value = this.#editing.draft;
    this.#replyTo = this.#editing = null;
    this.banner.hidden = true;
  }

  #showBanner(...words) {
    const cancel = el("button.plain", { onclick: () => this.cancel() }, "Cancel");
    this.banner.replaceChildren(el("span", {}, words), cancel);
    this.banner.hidden = false;
    this.box.focus();
  }

  async #send() {
    const text = this.box.value;
    if (!text.trim()) return;
    this.#hide();
    if (this.#editing) return this.#saveEdit(text);
    this.box.value = "";
    this.onSent();
    const key = this.#draftKey;
    if (await act({ do: "say", channel: this.#channel, text, reply_to: this.#replyTo })) this.cancel();
    else if (key === this.#draftKey) this.box.value ||= text;
    else this.#drafts.set(key, text);
  }

  async #saveEdit(text) {
    if (await act({ do: "edit", channel: this.#channel, message: this.#editing.id, text })) this.cancel();
  }

  async #suggest() {
    const text = this.box.value;
    // What was offered for the line as it was must not be taken by an Enter that comes before the answer.
    this.#highlight(-1);
    // An edit is never a command, whatever it starts with.
    const wanted = text.startsWith("/") ? !this.#editing : /[@#]\S*$/.test(text);
    if (!wanted) return this.#hide();
    const asked = ++this.#asked;
    const answer = await request({ do: "suggest", channel: this.#channel, text });
    if (asked === this.#asked) this.#offer(answer.refusal ? NOTHING : answer);
  }

  #hide() {
    this.#asked++;
    this.#offer(NOTHING);
  }

  #offer(suggestions) {
    const { heading, about, items, preselect } = (this.#suggestions = suggestions);
    const row = ({ label, description, line }, index) =>
      el(
        ".option",
        { id: `${this.list.id}-${index}`, role: "option", onclick: () => this.write(line) },
        el("span.words", {}, el("span", {}, label), description && el("small", {}, description)),
      );
    this.heading.replaceChildren(el("strong", {}, heading), " ", about);
    this.list.replaceChildren(...items.map(row));
    this.popup.hidden = !heading;
    this.box.ariaExpanded = String(items.length > 0);
    this.#highlight(preselect && items.length ? 0 : -1);
  }

  #highlight(index) {
    this.#active = index;
    [...this.list.children].forEach((row, at) => (row.ariaSelected = String(at === index)));
    this.box.setAttribute("aria-activedescendant", this.list.children[index]?.id ?? "");
    this.list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  #key(event) {
    const { items } = this.#suggestions;
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Escape") this.popup.hidden ? this.cancel() : this.#hide();
    else if (event.key === "ArrowDown" && items.length) this.#highlight((this.#active + 1) % items.length);
    else if (event.key === "ArrowUp" && items.length)
      this.#highlight((this.#active > 0 ? this.#active : items.length) - 1);
    else if (event.key === "Tab" && items.length) this.write(items[Math.max(0, this.#active)].line);
    else if (event.key === "Enter") this.#active < 0 ? this.#send() : this.write(items[this.#active].line);
    else return;
    event.preventDefault();
  }
}
