// Any question, as a form in the sheet: its fields, what the roll would add, and sending it.

import { h } from "../dom.js";
import { post, randomId } from "../link.js";
import { moveCard, spans } from "../parts.js";
import { announce, store } from "../store.js";
import { draftOf, intentOf, isUntouched, keepOnlyWords, lacking, noteSent, setDraft, settleOutbox, valueOf } from "./answers.js";
import { dicePicker, modifier, rollsForMe, thrown, totalOf } from "./dice.js";
import { controls } from "./fields.js";
import * as sheet from "./sheet.js";

/** What to do about a field that is not yet answered. */
function stillWanted(field, draft) {
  if (field.type !== "some") return field.label ? `Still to answer: ${field.label}` : "Choose first.";
  const chosen = valueOf(field, draft).length;
  const change = chosen > field.most ? `${chosen - field.most} fewer` : `${field.least - chosen}${chosen ? " more" : ""}`;
  return field.label ? `Choose ${change} under “${field.label}”` : `Choose ${change}.`;
}

const RETRY = 1_000;

/** Those in the scene come first, and then the party. */
function everyone(view) {
  const near = new Set(view.scene.company.map((who) => who.id));
  return [
    ...view.people.filter((who) => near.has(who.id)).map((who) => ({ ...who, near: true })),
    ...view.party.map((who) => ({ ...who, pc: true })),
    ...view.people.filter((who) => !near.has(who.id)),
  ];
}

class Form {
  constructor(question) {
    this.question = question;
    this.stamp = question.stamp;
    this.faces = [];
    this.sendingAs = randomId();
    this.explained = this.explaining = this.problem = null;
    this.isSending = false;
  }

  get view() {
    return store.state.view;
  }

  get isGone() {
    return !this.view?.questions[this.question.id];
  }

  get takesDice() {
    return this.question.fields.some((field) => field.type === "dice");
  }

  /** The creation step after this one: null after the last, and undefined if this is no step. */
  get nextStep() {
    const steps = this.view?.creation ?? [];
    return steps.includes(this.question.id) ? (steps[steps.indexOf(this.question.id) + 1] ?? null) : undefined;
  }

  /** A changed answer is a new request. An unchanged one keeps its id, so it cannot count twice. */
  changed() {
    this.sendingAs = randomId();
    this.problem = null;
    store.draw();
  }

  set(field, value) {
    setDraft(this.question.id, { ...draftOf(this.question.id), [field]: value });
    this.changed();
  }

  /** Asks what the roll would add, whenever the answers or the table have changed. */
  async explain() {
    const intent = intentOf(this.question);
    const asking = { text: JSON.stringify(intent), view: this.view };
    if (asking.text === this.explaining?.text && asking.view === this.explaining.view) return;
    this.explaining = asking;
    const answer = await post("/preview", { intent });
    if (this.explaining !== asking) return;
    if (answer.error) {
      setTimeout(() => {
        this.explaining = null;
        store.draw();
      }, RETRY);
      return;
    }
    this.explained = { ...answer, text: asking.text };
    store.draw();
  }

  complain(problem, field) {
    this.problem = problem;
    store.draw();
    if (field) sheet.scrollTo(field);
  }

  moveOn() {
    if (this.nextStep) openQuestion(this.nextStep);
    else sheet.close();
  }

  async send() {
    const { question, explained } = this;
    if (this.isSending || this.isGone) return;
    if (this.nextStep !== undefined && isUntouched(question) && !lacking(question)) return this.moveOn();
    const missing = lacking(question);
    if (missing) return this.complain(stillWanted(missing, draftOf(question.id)), missing.id);
    const intent = intentOf(question);
    if (this.takesDice && rollsForMe()) intent.answers.dice = "roll";
    else if (explained?.dice?.length) {
      intent.answers.dice = thrown(explained, this.faces);
      if (!intent.answers.dice) return this.complain("Tap the face of each die.", "dice");
    }
    this.isSending = true;
    store.draw();
    const sent = await post("/intent", { id: this.sendingAs, intent });
    this.isSending = false;
    if (!sent.unheard) this.sendingAs = randomId();
    if (sent.error || sent.state === "refused") return this.complain(sent.error ?? sent.why);
    noteSent(sent.id, question);
    if (sheet.isShowing(this)) this.moveOn();
    settleOutbox(); // The MC's answer can come before this one does.
    if (sent.state === "waiting" && !store.state.sent.some((each) => each.id === sent.id && each.state !== "waiting")) {
      announce(`Sent to the ${store.state.mc}.`);
    }
    if (question.move) store.goTo("now");
  }

  closed() {
    if (this.nextStep === undefined && this.question.id !== this.view?.create) keepOnlyWords(this.question);
  }

  roll(answers) {
    if (!this.takesDice || this.isGone || lacking(this.question)) return null;
    this.explain();
    const { explained, view } = this;
    if (!explained) return h("p.note", "Working out what you add…");
    if (explained.refusal) return h("p.notice.warn", { role: "alert" }, explained.refusal);
    if (!explained.dice.length) return h("p.notice", "This needs no dice.");
    const isAtThreat = view.people.some((who) => who.id === answers.target);
    const setFace = (place, face) => {
      this.faces[place] = face;
      this.changed();
    };
    return [
      modifier(explained, isAtThreat && `The ${store.state.mc} may know of more.`),
      dicePicker(explained, this.faces, setFace),
    ];
  }

  label() {
    const { question, explained } = this;
    if (this.nextStep !== undefined) return this.nextStep ? "Next" : "Finish";
    if (!explained?.dice?.length) return question.button;
    if (rollsForMe()) return `Roll ${explained.formula}`;
    const faces = thrown(explained, this.faces);
    return faces ? `Send ${totalOf(explained, faces)}`.replace("-", "−") : question.button;
  }

  draw() {
    const { view } = this;
    const question = (this.question = view?.questions[this.question.id] ?? this.question);
    const form = { draft: draftOf(question.id), people: view ? everyone(view) : [], me: view?.me?.id, title: question.title, set: this.set.bind(this) };
    const fields = question.fields.filter((field) => field.type !== "dice");
    const rare = fields.filter((field) => field.rare);
    const [first, ...rest] = view?.cards[question.move] ?? [];
    const [opening, results] = first?.lead ? [[], [first, ...rest]] : [first ? [first] : [], rest];
    const isStep = this.nextStep !== undefined;
    const isLetter = view?.letters?.includes(question.id);
    const isGone = this.isGone && !this.isSending;
    const hasChanged = question.stamp !== this.stamp && !this.isSending;
    return {
      title: question.title,
      above: isStep ? `Step ${view.creation.indexOf(question.id) + 1} of ${view.creation.length}` : isLetter && "A love letter",
      onsubmit: () => this.send(),
      body: [
        (isGone || hasChanged) && h("p.notice.warn", { role: "alert" }, isGone ? "This has been answered, or no longer applies." : "This has just changed. Look it over."),
        question.text && !isLetter && h("p.lead", question.text),
        opening.length > 0 && (isLetter ? h("p.letter", spans(first.spans)) : moveCard(opening)),
        controls(fields.filter((field) => !field.rare), form),
        h("div.fields", this.roll(intentOf(question).answers)),
        rare.length > 0 && h("details", h("summary", "More options"), controls(rare, form)),
        results.length > 0 && moveCard(results),
      ],
      footer: [
        h("p.problem", { role: "alert", class: this.problem && "has-one" }, this.problem),
        isStep && h("button", { type: "button", onclick: () => this.moveOn() }, "Later"),
        h("button.main", { type: "submit", disabled: isGone, "aria-busy": this.isSending }, this.label()),
      ],
    };
  }
}

export function openQuestion(id) {
  const question = store.state.view?.questions[id];
  if (question) sheet.show(new Form(question));
}

/** For a move that is only there to be read. */
export function openCard({ id, name }) {
  sheet.show({ draw: () => ({ title: name, body: moveCard(store.state.view?.cards?.[id] ?? []) }) });
}
