// Any question, as a form in the sheet: its fields, what the roll would add, and sending it.

import { h } from "../dom.js";
import { post, randomId } from "../link.js";
import { moveCard, spans } from "../parts.js";
import { announce, store } from "../store.js";
import { everyField, firstFault, intentOf, isSame, isUntouched } from "./answers.js";
import { dicePicker, modifier, rollsForMe, thrown, totalOf } from "./dice.js";
import { carriedOver, Drafts, onlyWords, takenUp, textsCovered } from "./drafts.js";
import { controls } from "./fields.js";
import * as sheet from "./sheet.js";

const RETRY = 1_000;
const REFLEX = 700; // A tap that comes sooner than this after a change was meant for the form as it was.
const HAS_CHANGED = "This has just changed. Look it over.";

/** Lists whom a form may name: those in the scene, then the party, and then everyone else. */
function everyone(view) {
  const near = new Set(view.scene.company.map((who) => who.id));
  return [
    ...view.people.filter((who) => near.has(who.id)).map((who) => ({ ...who, near: true })),
    ...view.party.map((who) => ({ ...who, pc: true })),
    ...view.people.filter((who) => !near.has(who.id)),
  ];
}

class Form {
  /** `returned` is an answer to this question that the MC did not take. */
  constructor(question, returned) {
    this.question = question;
    this.returned = returned;
    this.drafts = new Drafts();
    this.draft = { ...(returned && takenUp(question, returned.answers, returned.stamp)), ...this.drafts.of(question) };
    this.isResumed = !isUntouched(question, this.draft);
    /** Whether the draft waits to be used or discarded, because it would hide a text that is really there. */
    this.isOffering = textsCovered(question, this.draft).length > 0;
    this.changedAt = null;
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

  get isStep() {
    return this.view?.creation?.includes(this.question.id) ?? false;
  }

  get nextStep() {
    return this.isStep ? this.view.creation[this.view.creation.indexOf(this.question.id) + 1] : undefined;
  }

  /** A changed answer is a new request. An unchanged one keeps its id, so it cannot count twice. */
  changed() {
    this.sendingAs = randomId();
    this.problem = this.changedAt = null;
    store.draw();
  }

  set(field, value) {
    this.draft = { ...this.draft, [field]: value };
    this.drafts.save(this.question, this.draft);
    this.changed();
  }

  forgetDraft() {
    this.draft = {};
    this.isResumed = this.isOffering = false;
    this.drafts.save(this.question, {});
    if (this.returned) post("/put-away", { id: this.returned.id });
    this.returned = null;
  }

  /** Catches up with the console's latest form of the question. */
  follow() {
    const was = this.question;
    const now = this.view?.questions[was.id] ?? was;
    if (this.isSending) return;
    this.question = now;
    if (now.stamp === was.stamp) return;
    const startedAs = (id) => everyField(was.fields).find((field) => field.id === id)?.value;
    this.draft = carriedOver(this.draft, was, now);
    if (textsCovered(now, this.draft).some((field) => !isSame(field.value, startedAs(field.id)))) this.isOffering = true;
    this.changedAt = performance.now();
    this.drafts.save(now, this.draft);
  }

  /** Asks what the roll would add, whenever the answers or the table have changed. */
  async explain() {
    const intent = intentOf(this.question, this.draft);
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
    this.explained = answer;
    store.draw();
  }

  complain(problem, field) {
    this.problem = problem;
    store.draw();
    if (field) sheet.scrollTo(field);
  }

  moveOn(nextStep = this.nextStep) {
    if (this.view?.questions[nextStep]) openQuestion(nextStep);
    else sheet.close();
  }

  /** Returns the intent to send, or else says what is wrong and returns nothing. */
  finished() {
    const { question, draft, explained } = this;
    if (this.changedAt !== null && performance.now() - this.changedAt < REFLEX) return this.complain(HAS_CHANGED);
    const fault = firstFault(question, draft);
    if (fault) return this.complain(fault.text, fault.field);
    const intent = intentOf(question, draft);
    if (this.takesDice && rollsForMe()) intent.answers.dice = "roll";
    else if (explained?.dice?.length) {
      intent.answers.dice = thrown(explained, this.faces);
      if (!intent.answers.dice) return this.complain("Tap the face of each die.", "dice");
    }
    return intent;
  }

  async send() {
    const { question, draft, nextStep } = this;
    if (this.isSending || this.isGone || this.isOffering) return;
    if (this.isStep && isUntouched(question, draft) && !firstFault(question, draft)) return this.moveOn();
    const intent = this.finished();
    if (!intent) return;
    this.isSending = true;
    store.draw();
    const sent = await post("/intent", { id: this.sendingAs, intent });
    if (!sent.unheard) this.sendingAs = randomId();
    if (sent.error || sent.state === "refused") {
      this.isSending = false;
      const why = sent.error ?? sent.why;
      return sheet.isShowing(this) ? this.complain(why) : announce(`${question.title} — ${why}`, "bad");
    }
    this.forgetDraft();
    if (sheet.isShowing(this)) this.moveOn(nextStep);
    // The MC's answer can come before this one does.
    const isAnswered = store.state.sent.some((each) => each.id === sent.id && each.state !== "waiting");
    if (sent.state === "waiting" && !isAnswered) announce(`Sent to the ${store.state.mc}.`);
    if (question.move || this.takesDice) store.goTo("now");
  }

  /** Keeps only the words of most forms, since their numbers and choices would be stale by the next time. */
  closed() {
    const isMakingACharacter = this.isStep || this.question.id === this.view?.create;
    if (!isMakingACharacter) this.drafts.save(this.question, onlyWords(this.question, this.drafts.of(this.question)));
  }

  roll() {
    const { question, draft, view } = this;
    if (!this.takesDice || this.isGone || firstFault(question, draft)) return null;
    this.explain();
    const { explained } = this;
    if (!explained) return h("p.note", "Working out what you add…");
    if (explained.refusal) return h("p.notice.warn", { role: "alert" }, explained.refusal);
    if (!explained.dice.length) return h("p.notice", "This needs no dice.");
    const { target } = intentOf(question, draft).answers;
    const isAtThreat = view.people.some((who) => who.id === target);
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
    if (this.isStep) return this.nextStep ? "Next" : "Finish";
    if (question.checklist && question.fields.length > 0 && isUntouched(question, this.draft) && !firstFault(question, this.draft)) return "Send as it is";
    if (!explained?.dice?.length) return question.button;
    if (rollsForMe()) return `Roll ${explained.formula}`;
    const faces = thrown(explained, this.faces);
    return faces ? `Send ${totalOf(explained, faces)}`.replace("-", "−") : question.button;
  }

  /** Says where earlier answers have come from, and offers to do without them. */
  earlierAnswers() {
    const discard = () => {
      this.forgetDraft();
      this.changed();
    };
    const use = () => {
      this.isOffering = false;
      this.isResumed = true;
      this.changed();
    };
    const discarding = h("button.small", { type: "button", onclick: discard }, "Discard the draft");
    if (this.isOffering) {
      return h("div.card.padded", { key: "offer" },
        h("p.note", "You have a draft that differs from what is there now."),
        textsCovered(this.question, this.draft).map((field) => h("p.text.quoted", this.draft[field.id] || "(Nothing)")),
        h("p.buttons", h("button.small.is-open", { type: "button", onclick: use }, "Use the draft"), discarding));
    }
    const source = this.returned ? "This is what you sent before." : "This is as you left it.";
    return this.isResumed && h("p.resumed", { key: "resumed" }, h("span.note.grow", source), discarding);
  }

  warning() {
    if (this.isSending) return null;
    if (this.isGone) return "This has been answered, or no longer applies.";
    return this.changedAt !== null && HAS_CHANGED;
  }

  heading() {
    const { view, question } = this;
    if (this.isStep) return `Step ${view.creation.indexOf(question.id) + 1} of ${view.creation.length}`;
    return view?.letters?.includes(question.id) && "A love letter";
  }

  draw() {
    this.follow();
    const { view, question } = this;
    const draft = this.isOffering ? {} : this.draft;
    const form = { draft, people: view ? everyone(view) : [], me: view?.me?.id, title: question.title, set: this.set.bind(this) };
    const fields = question.fields.filter((field) => field.type !== "dice");
    const rare = fields.filter((field) => field.rare);
    // A card opens with the move's own text, which goes above the fields. Its results go below them.
    const card = view?.cards[question.move] ?? [];
    const opening = card[0]?.lead ? null : card[0];
    const results = opening ? card.slice(1) : card;
    const isLetter = view?.letters?.includes(question.id);
    const warning = this.warning();
    return {
      title: question.title,
      above: this.heading(),
      onsubmit: () => this.send(),
      body: [
        warning && h("p.notice.warn", { role: "alert" }, warning),
        question.text && !isLetter && h("p.lead", question.text),
        opening && (isLetter ? h("p.letter", spans(opening.spans)) : moveCard([opening])),
        this.earlierAnswers(),
        h("fieldset.fields", { key: "fields", role: "none", disabled: this.isOffering },
          controls(fields.filter((field) => !field.rare), form),
          h("div.fields", this.roll()),
          rare.length > 0 && h("details", h("summary", "More options"), controls(rare, form))),
        results.length > 0 && h("div.results", { key: "results" }, moveCard(results)),
      ],
      footer: [
        h("p.problem", { role: "alert", class: this.problem && "has-one" }, this.problem),
        this.isStep && h("button", { type: "button", onclick: () => this.moveOn() }, "Later"),
        h("button.main", { type: "submit", disabled: this.isOffering || (this.isGone && !this.isSending), "aria-busy": this.isSending }, this.label()),
      ],
    };
  }
}

/** Opens a question. It starts from an answer that was not taken: the one named, or else the latest. */
export function openQuestion(id, sentAs) {
  const { view, sent } = store.state;
  const question = view?.questions[id];
  const returned = sent.filter((each) => each.unread && each.question === id && (!sentAs || each.id === sentAs)).pop();
  if (question) sheet.show(new Form(question, returned));
}

/** Opens a move or a love letter that is only there to be read. */
export function openCard({ id, name }) {
  sheet.show({ draw: () => ({ title: name, body: moveCard(store.state.view?.cards?.[id] ?? []) }) });
}
