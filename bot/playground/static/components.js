// What a message holds below its text: components, embeds and attachments.

import { el } from "./dom.js";
import { act } from "./form.js";
import { inline, link, prose } from "./markdown.js";
import { file, gallery, picture } from "./media.js";
import { emoji, select } from "./menu.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

// By Discord's number for each type.
const COMPONENTS = {
  1: (row, message) => el(".row", {}, components(row.components, message)),
  2: button,
  3: menu,
  5: menu,
  6: menu,
  7: menu,
  8: menu,
  9: ({ components: texts, accessory }, message) =>
    el(".section", {}, el(".texts", {}, components(texts, message)), components([accessory], message)),
  10: (text) => prose(text.content),
  11: ({ media, description }, message) => el(".thumbnail", {}, picture(media.url, description, message)),
  12: ({ items }, message) => gallery(items, message),
  13: (component, message) => file(component.file.url, message),
  14: ({ divider, spacing }) => el("hr", { "data-blank": divider === false, "data-large": spacing === 2 }),
  17: (container, message) => card(".container", container.accent_color, components(container.components, message)),
};

export function extras(message) {
  if (message.layout) return components(message.components, message);
  const embedded = message.embeds.flatMap((each) => [each.image?.url, each.thumbnail?.url]);
  const loose = message.attachments.filter(({ url }) => !embedded.includes(url));
  const pictures = loose.filter((each) => each.dimensions).map((media) => ({ media }));
  return [
    pictures.length > 0 && gallery(pictures, message),
    loose.filter((each) => !each.dimensions).map(({ url }) => file(url, message)),
    message.embeds.map((each) => embed(each, message)),
    components(message.components, message),
  ];
}

function components(list, message) {
  return list.map((each) => COMPONENTS[each.type]?.(each, message) ?? el("small", {}, `Component type ${each.type}`));
}

function card(selector, colour, children) {
  const style = colour != null && { "--accent": `#${colour.toString(16).padStart(6, "0")}` };
  return el(selector, { style }, children);
}

async function press(control, { custom_id }, message, values) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  await act({ do: "press", channel: message.channel, message: message.id, custom_id, values });
  control.ariaBusy = null;
}

function button(component, message) {
  const face = [emoji(component.emoji), component.label && el("span.label", {}, component.label)];
  if (component.url && !component.disabled) return link(component.url, face, "a.button.secondary.link");
  const onclick = (event) => press(event.currentTarget, component, message);
  const style = BUTTON_STYLES[component.style] ?? "secondary";
  return el(`button.button.${style}`, { disabled: component.disabled, onclick }, face);
}

function menu(component, message) {
  return select(component, (values, control) => press(control, component, message, values));
}

function embed({ color, author, title, description, fields = [], image, thumbnail, footer }, message) {
  const field = (each) => el(each.inline ? ".inline" : "", {}, el("strong", {}, inline(each.name)), prose(each.value));
  const texts = [
    author && el("strong", {}, author.name),
    title && el("strong.title", {}, inline(title)),
    description && prose(description),
    fields.length > 0 && el(".embed-fields", {}, fields.map(field)),
  ];
  const corner = thumbnail && el(".thumbnail", {}, picture(thumbnail.url, null, message));
  return card(".container.embed", color, [
    el(".section", {}, el(".texts", {}, texts), corner),
    image && gallery([{ media: image }], message),
    footer && el("small", {}, footer.text),
  ]);
}
