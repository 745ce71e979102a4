// Tells a browser that is too old for the games so. It is ES5, which all of them can run.
(function () {
  var SENTENCES = {
    en: "This browser is too old: this site needs at least iOS or Safari 15.4, Chrome or Edge 104, or Firefox 98.",
    fr: "Ce navigateur est trop ancien : ce site demande au moins iOS ou Safari 15.4, Chrome ou Edge 104, ou Firefox 98.",
    es: "Este navegador es demasiado antiguo: este sitio necesita como mínimo iOS o Safari 15.4, Chrome o Edge 104, o Firefox 98.",
    de: "Dieser Browser ist zu alt: Diese Seite braucht mindestens iOS oder Safari 15.4, Chrome oder Edge 104 oder Firefox 98.",
    pt: "Este navegador é antigo demais: este site precisa no mínimo de iOS ou Safari 15.4, Chrome ou Edge 104, ou Firefox 98.",
  };
  // Safari and Firefox got dialogs last of all that the pages need, and Chrome `scale`.
  if (window.HTMLDialogElement && Object.hasOwn && CSS.supports("scale", "1")) return;

  var asked = (navigator.language || "").slice(0, 2).toLowerCase();
  var language = SENTENCES[asked] ? asked : "en";
  var main = document.createElement("main");
  main.className = "too-old";
  main.textContent = SENTENCES[language];
  document.documentElement.lang = main.lang = language;
  // With #app gone, the games' own script cannot start half working.
  document.body.replaceChild(main, document.getElementById("app"));
})();
