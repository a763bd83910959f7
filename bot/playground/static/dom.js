// Elements are built from nodes and strings, never from HTML, so that what people type stays text.

/** `el("a.link", {href, onclick}, "text")`. False and missing attributes and children are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const rule of Object.entries(value)) element.style.setProperty(...rule);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const CONTROLS = "button:enabled, a[href]";

/** Redraws inside `parent`, and puts the keyboard's focus back on the same control, or the nearest. */
export function keepingFocus(parent, redraw) {
  const focused = document.activeElement;
  const index = [...parent.querySelectorAll(CONTROLS)].indexOf(focused);
  redraw();
  if (index < 0 || focused.isConnected) return;
  const controls = [...parent.querySelectorAll(CONTROLS)];
  const alike = controls.filter((control) => control.textContent === focused.textContent);
  const distance = (control) => Math.abs(controls.indexOf(control) - index);
  const [nearest] = (alike.length ? alike : controls).toSorted((a, b) => distance(a) - distance(b));
  nearest?.focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Fills `parent` with `draw(data)`, unless it shows that data already. */
export function show(parent, data, draw) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(parent) === json) return;
  drawnFrom.set(parent, json);
  keepingFocus(parent, () => parent.replaceChildren(...[draw(data)].flat(Infinity).filter(Boolean)));
}

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}

let noticeTimer;

export function notice(text, kind = "refusal") {
  const element = document.getElementById("notice");
  element.textContent = text;
  element.className = kind;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => element.replaceChildren(), kind === "refusal" ? 8000 : 3000);
}
