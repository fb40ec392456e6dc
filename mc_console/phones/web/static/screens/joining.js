// The screens before a player has a character: choosing, waiting to be let in, and making one.

import { h } from "../dom.js";
import { openQuestion } from "../forms/question.js";
import { die } from "../forms/dice.js";
import { post } from "../link.js";
import { icon, section } from "../parts.js";
import { announce } from "../store.js";
import { sentList } from "./now.js";

export async function ask(path, body) {
  const { error } = await post(path, body);
  if (error) announce(error, "bad");
}

function welcome(key, title, text, ...children) {
  return h("main.welcome", { key }, h("header", h("p.emblem", die(4), die(5)), h("h1", title), h("p", text)), ...children);
}

export const connecting = () => welcome("connecting", "MC Console", "Looking for the table…");

function choice(as, name, note) {
  return h("li", { key: as },
    h("button.row", { onclick: () => ask("/join", { as }) }, h("span.grow", h("b", name), h("small", note)), icon("next")));
}

export function choosing({ campaign, characters, message }) {
  const character = (who) => choice(who.id, who.name, [who.playbook, who.taken && "on another phone"].filter(Boolean).join(" · "));
  return welcome("choosing", campaign, "Who are you playing tonight?",
    message && h("p.notice.warn", { role: "alert" }, message),
    characters.length > 0 && section("The party", h("ul.card.rows", characters.map(character))),
    section(characters.length ? "Or" : "Nobody is here yet", h("ul.card.rows",
      choice("new", "A new character", "Make one on this phone"),
      choice("table", "Just show the table", "For a TV, or anyone who is watching"))));
}

const leaving = (label) => h("button", { onclick: () => ask("/leave") }, label);

export function asking({ campaign, mc, seat, characters }) {
  const who = characters.find((each) => each.id === seat?.character)?.name;
  const what = who ? `to play ${who}` : seat?.kind === "new" ? "to make a character" : "to show the table";
  return welcome("asking", campaign, `You have asked ${what}.`,
    h("p.notice.pulse", { role: "status" }, `Waiting for the ${mc} to let you in`),
    leaving("Choose again"));
}

export function removed({ campaign, mc, message }) {
  return welcome("removed", campaign, message || `The ${mc} has ended this seat.`, leaving("Join again"));
}

export function creating(state) {
  const isWaiting = state.sent.some((each) => each.state === "waiting");
  return welcome("creating", state.campaign, "You have a seat. Make your character, one step at a time.",
    sentList(state),
    !isWaiting && h("button.main", { onclick: () => openQuestion(state.view.create) }, "Make your character"),
    leaving("Choose again"));
}
