// A double tap counts once. If the first tap opened or closed something, the second would land on a stranger.

const SOON = 500;
const NEAR = 48;
let last = null;
let isByTouch = false;

/** Notes that what lies under the finger has been replaced. */
export function screenChanged() {
  if (last) last.hasChanged = true;
}

function isSecondTap(event) {
  // A mouse counts its own clicks. Safari counts every tap as the first.
  if (!isByTouch) return event.detail > 1;
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  return event.detail > 0 && event.timeStamp - last.when < SOON && distance < NEAR;
}

function onClick(event) {
  if (last?.hasChanged && isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { x: event.clientX, y: event.clientY, when: event.timeStamp, hasChanged: false };
}

document.addEventListener("pointerdown", (event) => (isByTouch = event.pointerType !== "mouse"), true);
document.addEventListener("click", onClick, true);
