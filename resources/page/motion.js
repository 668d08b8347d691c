// Acts out what has already happened. Any key or tap hurries it to its end.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set();
let hurried = false;

function token(name) {
  return parseFloat(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`));
}

function animate(element, frames, duration, easing = "ease-out") {
  const animation = element.animate(frames, { duration: hurried ? 0 : duration, easing });
  running.add(animation);
  return animation.finished.then(() => running.delete(animation));
}

function move(element, frames, duration, easing) {
  return animate(element, stillness.matches ? [] : frames, duration, easing);
}

function hurry() {
  hurried = true;
  running.forEach((animation) => animation.finish());
}

function pose(side, name) {
  $(`#${side}-spot .creature`).dataset.pose = name;
}

function towards(side) {
  const [from, to] = [side, OTHER[side]].map((each) => $(`#${each}-spot`).getBoundingClientRect());
  return `translate(${(to.x - from.x) * 0.34}px, ${(to.y - from.y) * 0.34}px)`;
}

async function lunge(side) {
  const transform = ["none", `${towards(side)} rotate(${side === "you" ? 10 : -10}deg)`];
  const creature = $(`#${side}-spot .creature`);
  pose(side, "attack");
  await move(creature, { transform }, token("lunge"), "cubic-bezier(0.4, -0.4, 0.8, 0.4)");
  move(creature, { transform: transform.reverse() }, token("flip")).then(() => pose(side, "idle"));
}

async function receive(side, blow) {
  const spot = $(`#${side}-spot`);
  const creature = $(".creature", spot);
  const duration = token("hit");
  if (blow.damage) {
    const reach = blow.strong ? 8 : 4;
    const translate = [0, 1, -0.8, 0.6, -0.4, 0.2, 0].map((share) => `${share * reach}%`);
    const strip = { backgroundPosition: ["0%", "100%"], opacity: [1, 1] };
    pose(side, "hurt");
    move(creature, { translate }, duration);
    move($(".hit", spot), strip, duration, `steps(${token("hit-frames")}, jump-none)`);
  } else {
    move(creature, { translate: ["0%", side === "foe" ? "16%" : "-16%", "0%"] }, duration);
  }
  await shout($(".shout", spot), blow, duration * 1.3);
  pose(side, "idle");
}

function shout(element, blow, duration) {
  $("b", element).textContent = blow.number;
  $("span", element).textContent = blow.cry;
  element.classList.toggle("strong", blow.strong);
  move(element, { translate: ["0 -6%", "0 -28%"] }, duration);
  return animate(element, { opacity: [1, 1, 0], offset: [0, 0.85, 1] }, duration, "linear");
}

function faint(side) {
  pose(side, "faint");
  pose(OTHER[side], "happy");
  return animate(document.body, [], token("faint") * 2);
}

function throwConfetti(area) {
  for (let count = 0; count < 60 && !stillness.matches; count++) {
    const piece = area.appendChild(document.createElement("i"));
    const fall = `translate(${Math.random() * 160 - 80}px, ${area.clientHeight + 40}px)`;
    const transform = ["none", `${fall} rotate3d(1, 1, 1, ${2 + Math.random() * 4}turn)`];
    const timing = { duration: token("celebrate") * (1 + Math.random()), delay: count * 12 };
    piece.style.left = `${Math.random() * 100}%`;
    piece.animate({ transform }, timing).finished.then(() => piece.remove());
  }
}
