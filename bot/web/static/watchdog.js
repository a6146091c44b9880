// Reloads a page that cannot start because one of its files hangs, or a script has failed to load.
// It is no module and waits for nothing, so it runs whichever other file that is.
(function () {
  let loaded = -1;
  const timer = setInterval(function () {
    const started = !document.getElementById("too-old");
    const count = performance.getEntriesByType("resource").length;
    if (started || !window.HTMLDialogElement || !"".replaceAll) clearInterval(timer);
    else if (count === loaded) location.reload();
    loaded = count;
  }, 4000);
})();
