// Menus: a list under their button on a desktop, and a sheet at the foot of a phone.

import { el, openDialog } from "./dom.js";
import { world } from "./connection.js";

const MARGIN = 8;

/** Options are `{label, description, emoji, value}`. `onPick` gets the values, unless the menu is dismissed. */
export function openMenu(anchor, { title, options, chosen = [], least = 1, most = 1, onPick }) {
  const picked = new Set(chosen);
  const several = most > 1;
  const finish = () => {
    dialog.close();
    onPick([...picked].map((option) => option.value));
  };
  const toggle = (option) => {
    const wasPicked = picked.has(option);
    if (!several) picked.clear();
    if (wasPicked && (several || least === 0)) picked.delete(option);
    else picked.add(option);
    several ? refresh() : finish();
  };
  const rows = options.map((option) =>
    el(
      "button.option",
      { role: "option", onclick: () => toggle(option) },
      emoji(option.emoji),
      el("span.words", {}, el("span", {}, option.label), option.description && el("small", {}, option.description)),
    ),
  );
  const done = el("button.button.primary", { onclick: finish }, "Select");
  const refresh = () => {
    rows.forEach((row, index) => row.setAttribute("aria-selected", picked.has(options[index])));
    done.disabled = picked.size < least || picked.size > most;
  };
  const onkeydown = (event) => {
    const at = rows.indexOf(document.activeElement);
    const to = { ArrowDown: (at + 1) % rows.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    rows.at(to)?.focus();
  };
  const range = least === most ? most : least ? `${least} to ${most}` : `up to ${most}`;
  const dialog = el(
    "dialog.menu",
    { "aria-label": title, onkeydown, style: beside(anchor) },
    el("h2", {}, title),
    el(".options", { role: "listbox", "aria-label": title, "aria-multiselectable": String(several) }, rows),
    several && el("footer", {}, `Choose ${range}`, done),
  );
  refresh();
  openDialog(dialog);
  rows[Math.max(0, options.indexOf(chosen[0]))]?.focus();
}

function beside(anchor) {
  const box = anchor.getBoundingClientRect();
  const width = Math.max(box.width, 240);
  const [above, below] = [box.top - 2 * MARGIN, innerHeight - box.bottom - 2 * MARGIN];
  const down = below >= Math.min(above, 320);
  return {
    "--width": `${width}px`,
    "--left": `${Math.min(box.left, innerWidth - width - MARGIN)}px`,
    "--top": down ? `${box.bottom + MARGIN / 2}px` : "auto",
    "--bottom": down ? "auto" : `${innerHeight - box.top + MARGIN / 2}px`,
    "--room": `${Math.min(down ? below : above, 420)}px`,
  };
}

export function emoji(given) {
  return given && el("span.emoji", {}, given.id ? `:${given.name}:` : given.name);
}

/** One of Discord's selects. `onPick` gets strings, or `{id}` for people, roles and channels. */
export function select(component, onPick) {
  const options = component.options ?? entities(component);
  const title = component.placeholder || "Make a selection";
  const button = el("button.select", {
    type: "button",
    disabled: component.disabled,
    "aria-haspopup": "dialog",
    "aria-label": title,
  });
  let chosen;
  const choose = (values) => {
    chosen = options.filter((option) => values.includes(option.value));
    const labels = chosen.map((option) => el("span.chosen", {}, emoji(option.emoji), option.label));
    button.replaceChildren(el("span.words", {}, labels.length ? labels : title));
    button.picked = values;
  };
  choose(options.filter((option) => option.default).map((option) => option.value));
  button.addEventListener("click", () => {
    const [least, most] = [component.min_values ?? 1, component.max_values ?? 1];
    const picked = (values) => {
      choose(values);
      onPick?.(values, button);
    };
    openMenu(button, { title, options, chosen, least, most, onPick: picked });
  });
  return button;
}

function entities({ type, channel_types: kinds, default_values: defaults = [] }) {
  const channels = world.channels.filter((channel) => !kinds?.length || kinds.includes(channel.type));
  const found = { 5: world.people, 6: world.roles, 7: [...world.people, ...world.roles], 8: channels }[type];
  return found.map(({ id, name }) => ({
    label: type === 8 ? `#${name}` : name,
    value: { id },
    default: defaults.some((each) => String(each.id) === id),
  }));
}
