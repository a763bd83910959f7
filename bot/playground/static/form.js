// Forms (Discord calls them modals), and sending an action that may open one.

import { el, notice, openDialog } from "./dom.js";
import { request } from "./connection.js";
import { prose } from "./markdown.js";
import { select } from "./menu.js";

/** Whether it went through. A refusal is shown, and a form that comes back is opened. */
export async function act(action) {
  const { refusal, form, key } = await request(action);
  if (refusal) notice(refusal);
  if (form) openForm(form, (values) => request({ do: "submit", channel: action.channel, key, values }));
  return !refusal;
}

/** `send` gets the values by custom id, and returns the server's answer. */
export function openForm({ title, components }, send) {
  const fields = [];
  const problem = el("p.problem", { role: "alert" });
  const submit = el("button.button.primary", {}, "Submit");
  const onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = fields.map(fault).find(Boolean) ?? "";
    if (problem.textContent) return;
    submit.disabled = true;
    const values = fields.map(({ control, read }) => [control.custom_id, read()]);
    const { refusal } = await send(Object.fromEntries(values.filter(([, value]) => value !== undefined)));
    submit.disabled = false;
    if (refusal) problem.textContent = refusal;
    else dialog.close();
  };
  const cancel = el("button.button.secondary", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const body = el(
    ".fields",
    {},
    components.map((component) => field(component, fields)),
  );
  const form = el("form", { onsubmit }, el("h2", {}, title), body, problem, el("footer", {}, cancel, submit));
  const dialog = el("dialog.form", { "aria-label": title }, form);
  openDialog(dialog);
}

/** Text boxes and radio buttons are checked by the browser. */
function fault({ label, control, read }) {
  const values = read();
  if (!Array.isArray(values) || (!values.length && !isRequired(control))) return null;
  const [least, most] = [Math.max(1, control.min_values ?? 1), control.max_values ?? Infinity];
  if (values.length < least) return `${label}: choose at least ${least}.`;
  return values.length > most ? `${label}: choose at most ${most}.` : null;
}

const isRequired = (control) => control.type !== 23 && control.required !== false;

function field(component, fields) {
  if (component.type === 10) return prose(component.content);
  const control = component.component ?? component.components[0];
  const label = component.label ?? control.label;
  const [element, read] = (CONTROLS[control.type] ?? menu)(control);
  fields.push({ label, control, read });
  element.setAttribute("aria-label", label);
  const name = el("span.name", {}, label, isRequired(control) && el("span.required", { "aria-hidden": "true" }, " *"));
  const words = el("span.words", {}, name, component.description && el("small", {}, component.description));
  return control.type === 23 ? el("label.choice", {}, element, words) : el(".field", {}, words, element);
}

const CONTROLS = {
  4: textBox,
  19: () => [el("small", {}, "The playground cannot upload files."), () => undefined],
  21: (control) => group(control, "radio", (values) => values[0]),
  22: (control) => group(control, "checkbox", (values) => values),
  23(control) {
    const box = el("input", { type: "checkbox", checked: control.default });
    return [box, () => box.checked];
  },
};

function textBox(control) {
  const box = el(control.style === 2 ? "textarea.box" : "input.box", {
    placeholder: control.placeholder,
    minlength: control.min_length,
    maxlength: control.max_length,
    required: isRequired(control),
    autocomplete: "off",
  });
  box.value = control.value ?? "";
  return [box, () => box.value];
}

function menu(control) {
  const button = select(control);
  return [button, () => button.picked];
}

function group(control, type, valueOf) {
  const required = type === "radio" && isRequired(control);
  const choices = control.options.map(({ label, description, value, default: checked }) =>
    el(
      "label.choice",
      {},
      el("input", { type, name: `group-${control.id}`, value, checked, required }),
      el("span.words", {}, el("span", {}, label), description && el("small", {}, description)),
    ),
  );
  const element = el(".choices", { role: type === "radio" ? "radiogroup" : "group" }, choices);
  return [element, () => valueOf([...element.querySelectorAll(":checked")].map((box) => box.value))];
}
