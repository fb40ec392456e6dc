// The one thing that is most worth saying about how two states of a player's page differ.

function privateWord(before, after) {
  const known = before.view.words.map((word) => word.id);
  const isNew = after.view.words.some((word) => !known.includes(word.id));
  return isNew && [`The ${after.mc} has a private word for you.`, "secret"];
}

/** Finds the latest request that has stopped waiting, or has been undone, since the state before. */
function justAnswered(before, after) {
  const stateBefore = (id) => before.sent.find((each) => each.id === id)?.state;
  return after.sent.filter((each) => each.state !== "waiting" && stateBefore(each.id) !== each.state).pop();
}

function notTaken(before, after) {
  const answered = justAnswered(before, after);
  return answered?.unread && answered.state !== "withdrawn" && [`${answered.says} — ${answered.why}`, "bad"];
}

function ownRoll(before, after) {
  const [roll] = after.view.rolls;
  if (roll?.who !== after.view.me.id || roll.id < (before.view.rolls[0]?.id ?? 0)) return null;
  const was = before.view.rolls.find((each) => each.id === roll.id);
  const isSame = was?.total === roll.total && was.band === roll.band;
  return !isSame && [`${roll.said}: ${[roll.total, roll.band].filter(Boolean).join(", ")}`, roll.tone];
}

function newQuestion(before, after) {
  const id = after.view.waiting.find((each) => !before.view.waiting.includes(each));
  return id && [`For you: ${after.view.questions[id].title}`, "accent"];
}

function taken(before, after) {
  const answered = justAnswered(before, after);
  return answered?.state === "accepted" && [`✓ ${answered.says}`, "good"];
}

/** Returns a text and its tone, or nothing. */
export function newsOf(before, after) {
  return [notTaken, privateWord, ownRoll, newQuestion, taken].map((find) => find(before, after)).find(Boolean);
}
