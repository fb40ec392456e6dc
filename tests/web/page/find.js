// Finds what is shown with some words in its name, inside a group with other words in its own.
([selector, words, under]) => {
  const plain = (text) => text.replace(/\s+/g, " ").trim().toLowerCase();
  const nameOf = (each) => plain(each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each.querySelector(":scope > legend") ?? each).innerText);
  const isUnder = (each) => {
    const group = each.parentElement.closest("fieldset:not([role=none]), [role=radiogroup]");
    return !under || (group && nameOf(group).includes(plain(under)));
  };
  const found = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility() && nameOf(each).includes(plain(words)) && isUnder(each));
  return found.find((each) => nameOf(each) === plain(words)) ?? found[0];
}
