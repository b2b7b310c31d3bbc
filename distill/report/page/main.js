// Starts each part, and ties the rulebook to the code and to the replay.

function byId(id) {
  return document.getElementById(id);
}

// Text only ever enters the page this way, never as markup.
function make(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function showLines(button) {
  const [first, last] = button.dataset.lines.split("-").map(Number);
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  button.classList.add("lit");
  for (let line = first; line <= last; line++) byId(`line-${line}`)?.classList.add("lit");
  byId("code").scrollTo(0, byId(`line-${first}`).offsetTop - 60);
}

const data = JSON.parse(byId("data").textContent);
const shots = data.reel.shots ?? [];
let showShot;
data.plots.forEach(showPlot);
if (shots.length) {
  const unpacked = await Reel.open(data.reel);
  showShot = showReplay(new Reel(unpacked));
  showPlay(new Reel(unpacked));
}
for (const button of document.querySelectorAll("[data-lines]")) button.onclick = () => showLines(button);
for (const button of document.querySelectorAll("[data-step]")) {
  const index = shots.findIndex((shot) => shot.step === Number(button.dataset.step));
  button.disabled = index < 0;
  button.onclick = () => {
    showShot(index);
    byId("replay").scrollIntoView();
  };
}
document.body.dataset.ready = "";
