// The page's own address and history. The address holds the code and the tab, and Back closes a form.

let code = location.pathname.slice(1);
let tab = location.hash.slice(1);
let closeForm = null;
let isGoingBack = false;

export const codeInAddress = () => code;
export const tabInAddress = () => tab;

/** Gives the history one more entry while a form is open, and takes it away again afterwards. */
function catchUp() {
  if (isGoingBack) return;
  const address = `/${code}${tab && `#${tab}`}`;
  const hasEntry = Boolean(history.state?.isAForm);
  if (closeForm && !hasEntry) history.pushState({ isAForm: true }, "", address);
  else if (!closeForm && hasEntry) {
    isGoingBack = true;
    history.back();
  } else if (address !== location.pathname + location.hash) history.replaceState(history.state, "", address);
}

export function keepCode(newCode) {
  code = newCode;
  catchUp();
}

export function keepTab(newTab) {
  tab = newTab;
  catchUp();
}

/** Has Back call `close`. With null, Back is the browser's own again. */
export function onBack(close) {
  closeForm = close;
  catchUp();
}

window.addEventListener("popstate", () => {
  const isThePlayers = !isGoingBack;
  isGoingBack = false;
  if (isThePlayers) closeForm?.();
  catchUp();
});
catchUp();
