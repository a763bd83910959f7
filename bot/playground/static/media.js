// Pictures and files. Only the bot's own uploads are shown, since the page fetches nothing from outside.

import { el, openDialog } from "./dom.js";

const address = (attachment) => attachment.url.replace(/^https:\/\/[^/]+/, "");
const uploaded = (url, message) => message.attachments.find((attachment) => attachment.url === url);

export function picture(url, description, message) {
  const attachment = uploaded(url, message);
  if (!attachment?.dimensions) return el(".picture.absent", { title: url }, description || "Picture");
  const [width, height] = attachment.dimensions;
  const alt = description || attachment.description || attachment.filename;
  const image = () => el("img", { src: address(attachment), alt, width, height });
  const enlarge = () => {
    const dialog = el("dialog.enlarged", { "aria-label": alt, onclick: () => dialog.close() }, image());
    openDialog(dialog);
  };
  const style = { "--width": `${width}px`, "--ratio": width / height };
  return el("button.picture", { onclick: enlarge, style }, image());
}

export function gallery(items, message) {
  const columns = items.length <= 2 ? items.length : items.length === 4 ? 2 : 3;
  const pictures = items.map((item) => picture(item.media.url, item.description, message));
  return el(items.length > 1 ? ".gallery.mosaic" : ".gallery", { style: { "--columns": columns } }, pictures);
}

export function file(url, message) {
  const attachment = uploaded(url, message);
  if (!attachment) return null;
  const { filename, size } = attachment;
  const link = el("a", { href: address(attachment), download: filename }, filename);
  const amount = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(2)} KB`;
  return el(
    ".file",
    {},
    el("span.emoji", { "aria-hidden": "true" }, "📄"),
    el(".words", {}, link, el("small", {}, amount)),
  );
}
