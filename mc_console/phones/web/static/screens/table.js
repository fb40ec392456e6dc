// What the whole table may see, for a TV or for anyone who is watching.

import { h } from "../dom.js";
import { clocks, group, lately, people, recap, rollCard, section } from "../parts.js";
import { scene } from "./now.js";

const MOST_CLUES = 4;

export function table({ view, campaign }, menuButton) {
  const [latest, ...earlier] = view.rolls;
  const isRecapTime = view.recap && ["start", "between"].includes(view.phase);
  const clues = { ...view.clues, facts: view.clues.facts.slice(0, MOST_CLUES) };
  const above = [view.scene.title && campaign, view.session && `Session ${view.session}`, view.scene.place];
  return h("div.table", { key: "table" },
    h("header.top", h("div.grow", h("small", above.filter(Boolean).join(" · ")), h("h1", view.scene.title || campaign)), menuButton),
    h("main",
      h("div.column",
        h("div.latest", { "aria-live": "polite" }, latest && !isRecapTime && rollCard(latest)),
        isRecapTime && section("Last time", h("div.card.padded", { tabindex: 0 }, recap(view.recap))),
        !isRecapTime && earlier.length > 0 && h("div.earlier", earlier.slice(0, 2).map((roll) => rollCard({ ...roll, result: "", picked: [] }))),
        !isRecapTime && view.lately.length > 0 && section("Lately", lately(view.lately))),
      h("div.column", view.party.length > 0 && section("The party", people(view.party)), group(clues, view)),
      h("div.column", clocks(view.clocks), scene(view))));
}
