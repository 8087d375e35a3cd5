"use strict";
// Sorts, filters and copies. The page is complete without it.

const element = id => document.getElementById(id);
const findings = [...document.querySelectorAll(".finding")];
const texts = findings.map(finding => finding.textContent.toLowerCase());
const NUMERIC = ["rank", "hits", "seen"];

function filter() {
  const words = element("search").value.toLowerCase().split(/\s+/);
  findings.forEach((finding, i) => {
    finding.hidden = !(
      ["standing", "kind"].every(key => ["", finding.dataset[key]].includes(element(key).value)) &&
      words.every(word => texts[i].includes(word)));
  });
  element("shown").value = findings.filter(finding => !finding.hidden).length + " of " + findings.length;
}

function sort(button) {
  const key = button.dataset.sort;
  const down = button.dataset.order ? button.dataset.order === "up" : key === "hits";
  const compare = NUMERIC.includes(key) ? (a, b) => a - b : (a, b) => a.localeCompare(b);
  document.querySelectorAll("[data-order]").forEach(other => delete other.dataset.order);
  button.dataset.order = down ? "down" : "up";
  element("list").append(
    ...[...findings].sort((a, b) => (down ? -1 : 1) * compare(a.dataset[key] ?? "", b.dataset[key] ?? "")));
}

async function copy(button) {
  const code = button.nextElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that comes over plain HTTP has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

function openLinked() {
  const linked = element(location.hash.slice(1));
  if (findings.includes(linked)) {
    linked.open = true;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-sort]")) {
    sort(target);
  } else if (target.matches(".copy")) {
    copy(target);
  }
});

if (findings.length > 0) {
  ["search", "standing", "kind"].forEach(id => {
    element(id).addEventListener("input", filter);
    element(id).addEventListener("change", filter);
  });
  addEventListener("hashchange", openLinked);
  filter();
  openLinked();
}
