// The menu of this device: its colours, and giving up its seat.

import { h } from "../dom.js";
import * as sheet from "../forms/sheet.js";
import { post } from "../link.js";
import { icon } from "../parts.js";
import { announce, recall, remember, store } from "../store.js";

const THEMES = { auto: "As the phone", dark: "Dark", light: "Light" };
const prefersLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme() {
  const chosen = recall("theme", "auto");
  const preferred = prefersLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme = chosen === "auto" ? preferred : chosen;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(document.body).backgroundColor;
}

export function followTheme() {
  prefersLight.addEventListener("change", applyTheme);
  applyTheme();
}

export async function leave() {
  const { error } = await post("/leave");
  if (error) announce(error, "bad");
}

function leaving() {
  const { mc, sent } = store.state;
  const waiting = sent.filter((each) => each.state === "waiting");
  return {
    title: "Give up this seat?",
    body: [
      h("p.lead", `The ${mc} would have to let you in again. Your character and your notes stay as they are.`),
      waiting.length > 0 && h("p.notice.warn", `This would not be played: ${waiting.map((each) => each.says).join(" · ")}`),
    ],
    footer: [
      h("button", { type: "button", onclick: leave }, "Give it up"),
      h("button.main", { type: "button", onclick: sheet.close }, "Keep it"),
    ],
  };
}

export const confirmLeaving = () => sheet.show({ draw: leaving });

function themeChoice([name, label]) {
  const onclick = () => {
    remember("theme", name);
    applyTheme();
    store.draw();
  };
  return h("label", h("input", { type: "radio", name: "theme", checked: recall("theme", "auto") === name, onclick }), h("span", label));
}

function menu() {
  return {
    title: "This device",
    body: [
      h("fieldset", h("legend", "Colours"), h("div.either", Object.entries(THEMES).map(themeChoice))),
      h("button", { type: "button", onclick: confirmLeaving }, "Give up this seat"),
    ],
  };
}

export const menuButton = () => h("button.round", { "aria-label": "This device", onclick: () => sheet.show({ draw: menu }) }, icon("menu"));
