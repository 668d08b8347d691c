// Plays the turns that Gamr worked out. It knows no rule: it subtracts, and it shows.

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const OTHER = { you: "foe", foe: "you" };
const data = JSON.parse($("#data").textContent);
const words = data.words;
const result = $("#result");

let fight = null;
let acting = Promise.resolve();
let tries = 0;

function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// Some browsers give a local file no storage. Tries are then counted until the page closes.
function countTry() {
  try {
    tries = Math.max(tries, Number(localStorage.getItem(data.id)) || 0);
    localStorage.setItem(data.id, Math.min(tries + 1, MOST_TRIES));
  } catch {}
  tries = Math.min(tries + 1, MOST_TRIES);
}

function show(screen, focus) {
  result.close();
  $$("section").forEach((each) => (each.hidden = each !== screen));
  focus.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function invite() {
  $("#last").hidden = false;
  show($("#invitation"), $("h1"));
}

function begin(loaner) {
  const bout = data.bouts[loaner];
  countTry();
  const turns = bout.seeds[(tries - 1) % bout.seeds.length];
  fight = { loaner, bout, turns, hp: { ...bout.hp }, moves: [] };
  $("#battle").replaceChildren($$("template")[loaner].content.cloneNode(true));
  $("#try").textContent = fill(words.try, { number: tries });
  $$(".move").forEach((button, index) => (button.onclick = () => play(index + 1)));
  showHp("you", fight.hp.you);
  showHp("foe", fight.hp.foe);
  awaitMove(fight.hp.foe);
  show($("#battle"), $("#battle"));
}

function showHp(side, hp) {
  const plate = $(`#${side}-plate`);
  const full = fight.bout.hp[side];
  plate.style.setProperty("--left", `${(100 * hp) / full}%`);
  plate.classList.toggle("hurt", hp <= full * 0.5);
  plate.classList.toggle("failing", hp <= full * 0.2);
  $(".hp", plate).textContent = fill(words.hp, { hp, full });
}

function showTurn(side) {
  $$(".plate").forEach((plate) => plate.classList.toggle("turn", plate.id === `${side}-plate`));
}

function awaitMove(foeHp) {
  const [quickest, ...finishes] = fight.bout.advice[foeHp - 1];
  showTurn("you");
  $$(".move").forEach((button, index) => {
    $(".flag", button).hidden = index + 1 !== quickest;
    $(".finishes", button).textContent = fill(words.finishes, { chance: finishes[index] });
    $(".finishes", button).classList.toggle("likely", finishes[index] !== "0%");
  });
}

function say(sentence, side) {
  const line = $("#log").appendChild(document.createElement("p"));
  line.textContent = sentence;
  line.className = side;
  $("#log").scrollTop = $("#log").scrollHeight;
}

function isOver() {
  return !fight.hp.you || !fight.hp.foe;
}

// A turn lists the blow of each move, and then the reply.
function play(number) {
  const { bout, turns, hp, moves } = fight;
  if (isOver()) return;
  const turn = turns[moves.length];
  const strikes = [];
  moves.push(number);
  for (const [side, index] of [["you", turn[number - 1]], ["foe", turn.at(-1)]]) {
    if (!hp[side]) break;
    const blow = bout.blows[index];
    hp[OTHER[side]] = Math.max(0, hp[OTHER[side]] - blow.damage);
    strikes.push({ side, blow, left: hp[OTHER[side]] });
  }
  const count = moves.length;
  acting = acting.then(() => actOut(strikes, count));
}

async function actOut(strikes, turn) {
  hurried = turn < fight.moves.length;
  for (const { side, blow, left } of strikes) {
    showTurn(side);
    await lunge(side);
    say(blow.sentence, side);
    showHp(OTHER[side], left);
    await receive(OTHER[side], blow);
    if (!left) {
      showTurn(null);
      await faint(OTHER[side]);
      return finish(side);
    }
  }
  awaitMove(strikes[0].left);
}

function finish(winner) {
  const { bout, hp, moves } = fight;
  const ending = words.endings[winner];
  const attempt = fill(words.try, { number: tries });
  result.className = winner === "you" ? "won" : "";
  $("#summary").textContent = [ending.kicker, words.turns[moves.length - 1], attempt].join(" · ");
  $("#verdict").textContent = ending.verdict;
  $("#reply").value = replyCode(data.reply, bout.stem, tries, hp[winner], moves);
  $("#copied").textContent = "";
  $(".creature", result).className = $(`#${winner}-spot .creature`).className;
  $("#copy").onclick = () => copy(`${ending.message} ${$("#reply").value}`);
  say(ending.verdict, winner);
  showResult();
  if (winner === "you") throwConfetti($("#confetti"));
}

// The verdict takes the focus, so that a key meant for a move presses no button.
function showResult() {
  result.showModal();
  $("#verdict").focus();
}

// Browsers keep the clipboard from a page that is served without TLS.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    $("#copied").textContent = words.copied;
  } catch {
    $("#reply").select();
    $("#copied").textContent = words.copy_by_hand;
  }
}

function press(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  hurry();
  // By place as well as by letter, as some keyboards need Shift for digits.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toLowerCase();
  const front = result.open ? result : $("section:not([hidden])");
  $$("[data-key]", front).find((button) => button.dataset.key === key)?.click();
}

$$(".loaner").forEach((button, index) => (button.onclick = () => begin(index)));
$("#rematch").onclick = () => begin(fight.loaner);
$("#change").onclick = invite;
$("#reply").onclick = () => $("#reply").select();
$("#last").onclick = showResult;
result.onclose = () => isOver() && !result.open && invite();
addEventListener("keydown", press);
addEventListener("click", hurry, { capture: true });
