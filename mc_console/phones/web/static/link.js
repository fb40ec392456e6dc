// The stream of states from the console, and the requests that go to it.
//
// Safari sometimes leaves the cookie off a request. So where one is missed, the request is simply made again.

import { codeInAddress, keepCode } from "./address.js";
import { recall, remember } from "./store.js";

const SILENCE = 25_000; // The console sends a beat every ten seconds.
const LONGEST_WAIT = 5_000;
const PATIENCE = 10_000;
const TRIES_FOR_A_COOKIE = 3;
const BETWEEN_TRIES = 150;
const NO_COOKIE = 401;

let listeners, stream, timer, codeOfStream;
let code = codeInAddress();
let wait = 0;
let cookiesMissed = 0;

function after(delay, act) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

function heard() {
  wait = 0;
  listeners.onLink(true);
  after(SILENCE, lost);
}

function lost() {
  stream.close();
  listeners.onLink(false);
  wait = Math.min((wait || 250) * 2, LONGEST_WAIT);
  after(wait, reconnect);
}

function received(state) {
  heard();
  cookiesMissed = state.cookie ? 0 : cookiesMissed + 1;
  const mayHaveACookie = !state.cookie && recall("has a cookie", false) && cookiesMissed < TRIES_FOR_A_COOKIE;
  // A seat is told the code, and has a use for it once that seat is given up.
  const hasANewerCode = state.status === "locked" && code !== codeOfStream;
  if (mayHaveACookie || hasANewerCode) {
    stream.close();
    after(BETWEEN_TRIES, reconnect);
    return;
  }
  if (recall("has a cookie", false) !== state.cookie) remember("has a cookie", state.cookie);
  if (state.status === "locked") {
    // The console has no more to say until it is given another code.
    stream.close();
    clearTimeout(timer);
    code = "";
  } else code = state.code ?? code;
  keepCode(code);
  listeners.onState(state);
}

function reconnect() {
  stream?.close();
  codeOfStream = code;
  stream = new EventSource(`/events?code=${encodeURIComponent(code)}`);
  stream.addEventListener("state", (event) => received(JSON.parse(event.data)));
  stream.addEventListener("beat", heard);
  stream.onerror = lost;
  after(PATIENCE, lost);
}

/** Keeps a stream open for good. `onLink` hears whether the console can be reached. */
export function listen(onState, onLink) {
  listeners = { onState, onLink };
  // A phone that has slept has lost its stream, and is never told.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  window.addEventListener("pageshow", (event) => event.persisted && reconnect());
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", lost);
  reconnect();
}

export function tryCode(typed) {
  code = typed;
  reconnect();
}

async function postOnce(path, body) {
  const giveUp = new AbortController();
  const patience = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const headers = { "content-type": "application/json" };
    const answer = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: giveUp.signal });
    return { ...(await answer.json()), lackedCookie: answer.status === NO_COOKIE };
  } catch {
    return { error: "The console did not answer. Nothing is lost, so try again.", unheard: true };
  } finally {
    clearTimeout(patience);
  }
}

/** Never throws: trouble comes back as `{ error }`. */
export async function post(path, body = {}) {
  let answer = await postOnce(path, body);
  for (let tries = 1; answer.lackedCookie && tries < TRIES_FOR_A_COOKIE; tries++) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
    answer = await postOnce(path, body);
  }
  return answer;
}

/** Asks for a seat. A device with no token gets one first, and then opens a stream that carries it. */
export async function join(as) {
  if (recall("has a cookie", false)) return post("/join", { as, code });
  const issued = await post("/token", { code });
  if (issued.error) return issued;
  const answer = await post("/join", { as, code });
  if (!answer.lackedCookie) {
    remember("has a cookie", true);
    cookiesMissed = 0;
    reconnect();
  }
  return answer;
}

/** Plain http has no `crypto.randomUUID`. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
