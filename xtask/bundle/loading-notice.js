// What a page says until its element has started, and so for good where it cannot.

// Only a script that runs proves that scripts may: <noscript> misses a Content Security Policy.
// Its syntax is old, for the browsers that cannot read the program. Unlike DOMContentLoaded,
// readystatechange also comes when the loading is stopped.
const SCRIPT = `(function (notice) {
  function show(state) {
    var parts = notice.getElementsByTagName("div");
    for (var at = 0; at < parts.length; at++) parts[at].hidden = parts[at].className !== state;
  }
  show("page");
  document.addEventListener("readystatechange", function () {
    if (!window.MazeLab) show("failed");
  });
})(document.getElementById("maze-lab-notice"))`;

/** @param {Record<string, Record<string, string>>} locales */
export function loadingNotice(locales) {
  const parts = ["no-scripts", "page", "failed"].map((state, index) => {
    const paragraphs = Object.entries(locales).map(
      ([tag, texts]) => `<p lang="${tag}">${texts[`loading.${state}`]}</p>`,
    );
    return `<div class="${state}"${index ? " hidden" : ""}>${paragraphs.join("")}</div>`;
  });
  return `<div id="maze-lab-notice" role="status" style="margin: 2em; font: 15px system-ui, sans-serif"><h1>Maze Lab</h1>${parts.join("")}<script>${SCRIPT}</script></div>`;
}
