"use strict";

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const column = heading.cellIndex;
  const wasAscending = heading.getAttribute("aria-sort") === "ascending";
  // Names start from A, and scores from the top.
  const ascending = heading.hasAttribute("aria-sort") ? !wasAscending : column === 0;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const names = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) =>
    column === 0 ? names.compare(a.textContent, b.textContent) : a.dataset.key - b.dataset.key;
  const rows = [...body.rows].sort((a, b) => compare(a.cells[column], b.cells[column]) * (ascending ? 1 : -1));
  body.append(...rows);
}

function openResult(hash) {
  const result = document.getElementById(hash.slice(1));
  if (result) result.open = true;
}

for (const heading of document.querySelectorAll(".sortable th")) {
  heading.addEventListener("click", () => sortBy(heading));
}
for (const link of document.querySelectorAll("a[href^='#']")) {
  link.addEventListener("click", () => openResult(link.hash));
}
openResult(location.hash);
