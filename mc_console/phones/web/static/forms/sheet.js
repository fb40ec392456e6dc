// The sheet that slides up over the page. It shows one thing at a time.

import { onBack } from "../address.js";
import { h, patch } from "../dom.js";
import { icon } from "../parts.js";
import { store } from "../store.js";
import { screenChanged } from "../taps.js";

const dialog = document.getElementById("sheet");
let showing = null;

/** `content.draw` gives `{ title, above, body, footer, onsubmit }` each time that the page is drawn. */
export function show(content) {
  showing?.closed?.();
  showing = content;
  patch(dialog, []);
  store.draw();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("h2").focus();
  document.documentElement.classList.add("is-covered");
  screenChanged();
  onBack(close);
}

export function close() {
  const was = showing;
  if (!was) return;
  showing = null;
  was.closed?.();
  if (dialog.open) dialog.close();
  document.documentElement.classList.remove("is-covered");
  screenChanged();
  onBack(null);
  store.draw();
}

export const isShowing = (content) => showing === content;

export function drawSheet() {
  if (!showing) return patch(dialog, []);
  const { title, above, body, footer, onsubmit } = showing.draw();
  const submit = (event) => {
    event.preventDefault();
    onsubmit?.();
  };
  patch(dialog, [
    h("form", { novalidate: true, onsubmit: submit },
      h("header",
        h("div.grow", above && h("small", above), h("h2", { id: "sheet-title", tabindex: -1 }, title)),
        h("button.round", { type: "button", "aria-label": "Close", onclick: close }, icon("close"))),
      h("div.body", !store.linked && h("p.notice.warn", "Not connected. Your answers are kept."), body),
      footer && h("footer", footer)),
  ]);
}

export function scrollTo(field) {
  const found = [...dialog.querySelectorAll("[data-field]")].find((each) => each.dataset.field === field);
  found?.scrollIntoView({ block: "center" });
  found?.querySelector("input, textarea, select")?.focus({ preventScroll: true });
}

// The event comes late, and by then another sheet may have opened.
dialog.addEventListener("close", () => dialog.open || close());
dialog.addEventListener("click", (event) => event.target === dialog && close());
