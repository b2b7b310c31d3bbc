// Real, predicted and difference, with a slider over time and jumps to the mismatches.

const WRONG = 0xff2e88, IN_STATUS = 0xffb020, HATCH = [0x6c6878, 0x5c5868];

// Returns a function that shows a shot by its index.
function showReplay(reel) {
  const slider = byId("time"), last = reel.shots.length - 1;
  // In real time one fault often lasts for many frames, which then make one mismatch.
  const lasts = (shot, before) => !reel.palette && before?.fault && before.step === shot.step - 1;
  const mismatches = reel.shots.flatMap((shot, index) =>
    shot.fault && !lasts(shot, reel.shots[index - 1]) ? [index] : []);
  const place = (at) => [at % reel.width, Math.floor(at / reel.width)];
  const differs = (at) => reel.predicted[at] !== UNKNOWN && reel.predicted[at] !== reel.real[at];
  const earlier = () => mismatches.findLast((index) => index < slider.valueAsNumber);
  const later = () => mismatches.find((index) => index > slider.valueAsNumber);

  function inStatus(at) {
    const [x, y] = place(at);
    return reel.status.some(([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h);
  }

  function predictedAt(at) {
    if (reel.predicted[at] !== UNKNOWN) return reel.rgb(reel.predicted[at]);
    const [x, y] = place(at);
    return HATCH[((x + y) >> 1) & 1];
  }

  function differenceAt(at) {
    if (differs(at)) return inStatus(at) ? IN_STATUS : WRONG;
    const rgb = reel.rgb(reel.real[at]);
    const grey = ((rgb >> 16) + ((rgb >> 8) & 255) + (rgb & 255)) / 3;
    return Math.round(16 + grey / 4) * 0x010101;
  }

  function verdict(shot) {
    if (shot.fault) return `Mismatch: ${shot.fault}.`;
    if (reel.predicted.every((colour) => colour === UNKNOWN)) return "The model claims nothing here.";
    const count = reel.real.filter((_, at) => differs(at)).length;
    if (!count) return "Every claimed pixel is right.";
    return `Pixels that differ: ${count}. Replay does not count this as a mismatch.`;
  }

  function show(index) {
    slider.value = index;
    const shot = reel.seek(index);
    reel.paint(byId("real"), (at) => reel.rgb(reel.real[at]));
    reel.paint(byId("predicted"), predictedAt);
    reel.paint(byId("difference"), differenceAt);
    byId("words").textContent = describe(shot);
    byId("verdict").textContent = verdict(shot);
    byId("verdict").className = shot.fault ? "fault" : "";
    byId("earlier").disabled = earlier() === undefined;
    byId("later").disabled = later() === undefined;
  }

  function mark(index, className, title) {
    const element = Object.assign(make("span"), { className, title, onclick: () => show(index) });
    element.style.left = `${(100 * index) / (last || 1)}%`;
    byId("marks").append(element);
  }

  reel.shots.forEach((shot, index) => {
    if (index && shot.step > reel.shots[index - 1].step + 1) mark(index, "", "Frames are left out");
  });
  for (const index of mismatches) {
    const { step, fault } = reel.shots[index], item = make("li", ` ${fault}`);
    const button = make("button", `Step ${step.toLocaleString("en")}`);
    item.prepend(Object.assign(button, { className: "tag", onclick: () => show(index) }));
    byId("mismatches").append(item);
    mark(index, "mismatch", item.textContent);
  }
  byId("mismatch-count").textContent =
    `Mismatches in the ${reel.shots.length.toLocaleString("en")} frames shown: ${mismatches.length}`;
  // Tall frames are narrowed, so that the slider stays on the screen with them.
  document.querySelector(".panels").style.maxWidth = `${(1400 * reel.width) / reel.height}px`;
  slider.max = last;
  slider.oninput = () => show(slider.valueAsNumber);
  byId("earlier").onclick = () => show(earlier());
  byId("later").onclick = () => show(later());
  show(mismatches[0] ?? 0);
  return show;
}
