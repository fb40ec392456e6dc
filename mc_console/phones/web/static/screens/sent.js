// What the player has sent: whatever still waits, and whatever was not taken, until they put it away.

import { h } from "../dom.js";
import { openQuestion } from "../forms/question.js";
import { post } from "../link.js";
import { section } from "../parts.js";
import { announce } from "../store.js";

async function tell(path, id) {
  const { error } = await post(path, { id });
  if (error) announce(error, "bad");
}

function waiting({ id, says }, mc) {
  return h("li", { key: id }, h("div.row",
    h("span.grow", h("span", says), h("small.pulse", `Waiting for the ${mc}`)),
    h("button.small", { "aria-label": `Take back: ${says}`, onclick: () => tell("/withdraw", id) }, "Take back")));
}

function notTaken({ id, says, why, question, words = [] }, view) {
  const canReopen = Boolean(view.questions[question]);
  return h("li.padded", { key: id },
    h("p", h("span", says), h("small.bad", why)),
    // With no form to go back to, this is the only place where the words can still be read.
    !canReopen && words.map((text) => h("p.text.quoted", text)),
    h("p.buttons",
      canReopen && h("button.small.is-open", { "aria-label": `Open it again: ${says}`, onclick: () => openQuestion(question, id) }, "Open it again"),
      h("button.small", { "aria-label": `Dismiss: ${says}`, onclick: () => tell("/put-away", id) }, "Dismiss")));
}

export function sentList({ sent, mc, view }) {
  const shown = sent.filter((each) => each.state === "waiting" || each.unread);
  const item = (each) => (each.unread ? notTaken(each, view) : waiting(each, mc));
  return shown.length > 0 && section("Sent", h("ul.card.rows", shown.map(item)));
}
