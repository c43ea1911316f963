// Inlined in the document's head, and called with each language's direction by its tag. It chooses
// the language before the first paint, and hides the prerendered English until choice.js has words.
(directions) => {
  const page = document.documentElement;
  const known = (tag) =>
    [tag, `${tag}`.toLowerCase().split(/[-_]/)[0]].find((one) => Object.hasOwn(directions, one));
  const stored = (area, key) => {
    try {
      return known(JSON.parse(area.getItem(`matchflip.${key}`)).language);
    } catch {}
  };
  page.dataset.automatic = navigator.languages.map(known).find(Boolean) ?? "en";
  page.dataset.chosen =
    known(new URLSearchParams(location.search).get("lang")) ??
    stored(sessionStorage, "language") ??
    stored(localStorage, "settings") ??
    "";
  page.lang = page.dataset.chosen || page.dataset.automatic;
  page.dir = directions[page.lang];
  if (page.lang !== "en") page.dataset.wordless = "";
};
