// Shows one step of one game. What each step holds was worked out when the page was written:
// it is in a game's data-steps, and in the data-from, data-played and data-needs of its parts.
"use strict";
// The games are kept out of sight while they load: laying them all out is slow, and would show the answers.
document.querySelector(".player").classList.add("live", "loading");
document.addEventListener("DOMContentLoaded", () => {
  const player = document.querySelector(".player");
  const one = (selector, within = player) => within.querySelector(selector);
  const all = (selector, within = player) => [...within.querySelectorAll(selector)];
  const games = all(".game");
  const boards = one(".boards"), sight = one(".sight"), slider = one("[type=range]"), announcer = one(".announcer");
  const spokenNames = JSON.parse(player.dataset.spoken);
  const SYMBOL = /([\u2660\u2665\u2666\u2663])/;
  const CARD_OR_CALL = /\d?[\u2660\u2665\u2666\u2663](?:(?:10|[2-9JQKA])\b)?|\dNT|^XX?(?=[!?]*$)/g;
  const isGuest = player.classList.contains("within");
  const pageTitle = document.title;

  let game = null, steps = [], stops = [], step = 0;
  let turned = {}; // The hands that the reader has turned up (true) or down (false), by seat.

  function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  }

  // The selector after a symbol keeps a phone from drawing it as an emoji.
  const coloured = text => text.split(SYMBOL).map(piece =>
    SYMBOL.test(piece) ? make("span", spokenNames[piece], piece + "\ufe0e") : piece);
  const spoken = text => text.replace(/\ufe0e/g, "").replace(CARD_OR_CALL, name => spokenNames[name] || name);
  const firstStep = article => Number(article.dataset.first);
  const addressOf = (article, at) => "#" + article.id + (at === firstStep(article) ? "" : "-step-" + at);

  // Turns a game that was written to be read into one to step through.
  function prepare(article) {
    if (one(".now", article)) return;
    one(".story", article).prepend(make("div", "now"));
    one(".commentary summary", article).textContent = "Earlier commentary";
    one(".commentary summary", article).after(...all(".opening-words > *", article));
    for (const part of all(".part:not(.solver)", article)) part.open = true;
    for (const cell of all(".move", article)) {
      const link = make("a", "", ...cell.childNodes);
      link.href = addressOf(article, Number(cell.dataset.from));
      link.setAttribute("aria-label", spoken(link.textContent));
      cell.append(link);
    }
  }

  function open(article, at = firstStep(article)) {
    if (article !== game) {
      game = article;
      prepare(game);
      steps = JSON.parse(game.dataset.steps).map(([sentence, turn, faceUp, dummy, middle, winner, tricks, solver]) =>
        ({ sentence, turn, faceUp, dummy, middle, winner, tricks, solver }));
      stops = JSON.parse(game.dataset.stops);
      turned = {};
      if (sight.value.length > 1) sight.value = ""; // "All hands" must not spoil the next problem.
      for (const other of games) other.hidden = other !== game;
      boards.selectedIndex = games.indexOf(game);
      document.title = one("h2", game).textContent + " \u00b7 " + pageTitle;
      window.scrollTo(0, 0);
      // Within the results page, the way back leads to the result that links here.
      const origin = isGuest && document.querySelector(`.traveller a[href="#${game.id}"]`);
      if (origin) one(".back a").href = "#" + origin.closest("[id]").id;
    }
    step = Math.max(0, Math.min(at, steps.length - 1));
    draw();
  }

  function isFaceUp(seat) {
    const { faceUp, dummy } = steps[step];
    return turned[seat] ?? (sight.value ? sight.value + dummy : faceUp).includes(seat);
  }

  function draw() {
    for (const part of all("[data-from]", game)) part.hidden = step < Number(part.dataset.from);
    for (const link of all(".move a", game)) {
      link.setAttribute("aria-current", Number(link.parentNode.dataset.from) === step ? "step" : "false");
    }
    for (const fold of all("[data-needs]", game)) {
      const isFree = [...fold.dataset.needs].every(isFaceUp);
      if (isFree !== fold.classList.contains("free")) fold.open = fold.classList.toggle("free");
    }
    one(".commentary", game).hidden = !one(".commentary .remark:not([hidden])", game);
    if (one(".table", game)) drawTable(steps[step]);
    drawNews(steps[step]);
    drawControls();
  }

  function drawTable({ turn, middle, winner, tricks }) {
    for (const hand of all(".hand", game)) {
      hand.open = isFaceUp(hand.dataset.seat);
      hand.classList.toggle("on-turn", hand.dataset.seat === turn);
    }
    for (const card of all("[data-played]", game)) {
      card.setAttribute("aria-hidden", step >= Number(card.dataset.played));
    }
    const kind = step > Number(game.dataset.lead) && tricks.length ? "played" : "called";
    one(".middle", game).replaceChildren(...Object.entries(middle).map(([seat, name]) =>
      make("span", `${kind} ${seat}${seat === winner ? " winner" : ""}`, ...coloured(name))));
    one(".won", game).hidden = !tricks.length;
    all(".won b", game).forEach((count, side) => { count.textContent = tricks[side]; });
  }

  function drawNews({ sentence, solver }) {
    const now = one(".now", game);
    const isNews = ({ dataset }) => Number(dataset.at) <= step && step <= Number(dataset.until);
    const news = all(".part .remark", game).filter(isNews).sort((a, b) => b.dataset.at - a.dataset.at);
    now.replaceChildren();
    now.hidden = false;
    if (sentence) now.append(make("p", "sentence", ...coloured(sentence)));
    for (const remark of news) {
      const copy = now.appendChild(remark.cloneNode(true));
      copy.hidden = false;
      copy.classList.toggle("older", Number(remark.dataset.at) < step && step > firstStep(game));
      copy.removeAttribute("data-from");
    }
    if (solver.length && one(".solver.free[open]", game)) {
      now.append(make("div", "figures", ...solver.map(line => make("p", "", ...coloured(line)))));
    }
    const heading = step === firstStep(game) ? one("h2", game).textContent + ". " : "";
    const said = [...now.children].filter(part => !part.matches(".older")).map(part => part.innerText);
    const announcement = spoken(heading + said.join(" "));
    if (announcer.textContent !== announcement) announcer.textContent = announcement;
    now.hidden = !now.children.length;
  }

  function drawControls() {
    slider.max = steps.length - 1;
    slider.value = step;
    slider.setAttribute("aria-valuetext", `Step ${step} of ${slider.max}`);
    one("[data-do=next] span").textContent = targets.next()[0] === game ? "Next" : "Next board";
    for (const button of all("[data-do]")) {
      button.setAttribute("aria-disabled", !leadsOn(targets[button.dataset.do]()));
    }
  }

  // Where each button and key leads: a game, and a step of it.
  const targets = {
    start: () => [game, 0],
    previous: () => [game, step - 1],
    next: () => (step + 1 in steps ? [game, step + 1] : targets.nextGame()),
    previousTrick: () => [game, stops.filter(stop => stop < step).pop()],
    nextTrick: () => [game, stops.find(stop => stop > step)],
    lead: () => [game, Number(game.dataset.lead)],
    end: () => [game, steps.length - 1],
    previousGame: () => [games[games.indexOf(game) - 1]],
    nextGame: () => [games[games.indexOf(game) + 1]],
  };
  const leadsOn = ([article, at]) => (article === game ? at !== step && at in steps : article !== undefined);

  function go(target) {
    if (!leadsOn(target)) return;
    open(...target);
    try {
      history.replaceState(null, "", addressOf(game, step));
    } catch {
      // A mail program's viewer may refuse to change the address. The page works without it.
    }
  }

  function followAddress() {
    const [, id, at] = location.hash.match(/^#(game-\d+)(?:-step-(\d+))?$/) || [];
    const article = games.find(each => each.id === id);
    document.body.classList.toggle("replaying", Boolean(article) || !isGuest);
    if (article || !isGuest) {
      open(article || games[0], at && Number(at));
    } else if (game) {
      game = null;
      document.title = pageTitle;
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    }
  }

  function chooseSight(value) {
    sight.value = value;
    turned = {};
    draw();
  }

  player.addEventListener("click", event => {
    const button = event.target.closest("[data-do]"), plate = event.target.closest(".hand > summary");
    if (button) go(targets[button.dataset.do]());
    if (plate) {
      event.preventDefault();
      turned[plate.parentNode.dataset.seat] = !plate.parentNode.open;
      draw();
    }
  });
  document.addEventListener("keydown", event => {
    if (!game || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const button = all("[data-do]").find(each => each.getAttribute("aria-keyshortcuts") === key);
    if (button) {
      event.preventDefault();
      const target = targets[button.dataset.do]();
      if (target[0] === game || !event.repeat) go(target); // A key that is held down stops at the result.
    } else if (key === "H") {
      chooseSight(sight.value.length > 1 ? "" : sight.options[1].value);
    }
  });
  for (const solver of all(".solver")) solver.addEventListener("toggle", () => game?.contains(solver) && draw());
  // A list that was used with the mouse gives the arrow keys back to the table.
  let byPointer = false;
  for (const list of [boards, sight]) {
    list.addEventListener("pointerdown", () => { byPointer = true; });
    list.addEventListener("blur", () => { byPointer = false; });
    list.addEventListener("change", () => byPointer && list.blur());
  }
  boards.addEventListener("change", () => go([games[boards.selectedIndex]]));
  sight.addEventListener("change", () => chooseSight(sight.value));
  slider.addEventListener("input", () => go([game, Number(slider.value)]));
  window.addEventListener("hashchange", followAddress);

  player.classList.remove("loading");
  for (const control of all(".chooser, .controls, .keys")) control.hidden = false;
  followAddress();
});
