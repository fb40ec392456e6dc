// What the whole table may see, for a TV or for anyone who is watching.

import { h } from "../dom.js";
import { clocks, group, lately, people, recap, rollCard, section } from "../parts.js";
import { menuButton } from "./device.js";
import { scene } from "./now.js";

const MOST_CLUES = 4;
const SCALES = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58];

/** Makes the type smaller until the party, the scene and the clues fit, since nobody scrolls a television. */
export function fitTable() {
  const root = document.documentElement;
  const facts = document.querySelector(".table .facts");
  root.classList.toggle("is-a-table", Boolean(facts));
  if (!facts) return;
  for (const scale of SCALES) {
    root.style.setProperty("--scale", scale);
    // What does not fit in its two columns spills into a third.
    if (facts.scrollWidth <= facts.clientWidth + 1) return;
  }
}

export function table({ view, campaign }) {
  // The cards stand under the scene's heading, so those of another scene would mislead.
  const [latest, ...earlier] = view.rolls.filter((roll) => !roll.earlier);
  const isRecapTime = view.recap && ["start", "between"].includes(view.phase);
  const clues = { ...view.clues, facts: view.clues.facts.slice(0, MOST_CLUES).map((clue) => ({ ...clue, note: "" })) };
  const above = [view.scene.title && campaign, view.session && `Session ${view.session}`, view.scene.place];
  return h("div.table", { key: "table" },
    h("header.top", h("div.grow", h("small", above.filter(Boolean).join(" · ")), h("h1", view.scene.title || campaign)), menuButton()),
    h("main",
      h("div.column",
        h("div.latest", { "aria-live": "polite" }, latest && !isRecapTime && rollCard(latest)),
        isRecapTime && section("Last time", h("div.card.padded", { tabindex: 0 }, recap(view.recap))),
        !isRecapTime && earlier.length > 0 && h("div.earlier", earlier.slice(0, 2).map((roll) => rollCard({ ...roll, result: "", picked: [] }))),
        !isRecapTime && view.lately.length > 0 && section("Lately", lately(view.lately))),
      h("div.facts", view.party.length > 0 && section("The party", people(view.party)), clocks(view.clocks),
        view.fight.map((each) => group(each, view)), scene(view), group(clues, view))));
}
