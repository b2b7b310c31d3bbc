// The game at play, under the paths that the model predicts.

const STAGE_SIDE = 1120; // twice the size shown, for sharp lines

function showPlay(reel) {
  const stage = byId("stage"), slider = byId("play-time"), menu = byId("chapter");
  const frame = make("canvas"), pen = stage.getContext("2d");
  const scale = Math.max(1, Math.floor(STAGE_SIDE / Math.max(reel.width, reel.height)));
  stage.width = reel.width * scale;
  stage.height = reel.height * scale;
  menu.append(...reel.chapters.map((chapter) => make("option", chapter.title)));
  let timer = null;

  function line(stroke, width, colour) {
    pen.beginPath();
    pen.moveTo(stroke.start[0] * scale, stroke.start[1] * scale);
    pen.lineTo(stroke.end[0] * scale, stroke.end[1] * scale);
    Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: "round" });
    pen.stroke();
  }

  function drawPaths(shot) {
    const strokes = (reel.forecasts[shot.forecast] ?? [])
      .map(([step, colour, start, end]) => ({ ahead: step - shot.step, colour, start, end }))
      .filter(({ ahead }) => ahead > 0 && ahead <= reel.ahead);
    const width = (stroke) => 7 - (4 * stroke.ahead) / reel.ahead; // the further, the thinner
    // A dark edge keeps a path visible on its object's own colour.
    for (const stroke of strokes) line(stroke, width(stroke) + 4, "#14171c");
    for (const stroke of strokes) {
      const colour = `#${reel.rgb(stroke.colour).toString(16).padStart(6, "0")}`;
      line(stroke, width(stroke), `color-mix(in srgb, ${colour} 65%, white)`);
    }
  }

  function drawClick([x, y]) {
    for (const [lineWidth, strokeStyle] of [[10, "#14171c"], [5, "white"]]) {
      pen.beginPath();
      pen.arc((x + 0.5) * scale, (y + 0.5) * scale, 1.6 * scale, 0, 2 * Math.PI);
      Object.assign(pen, { lineWidth, strokeStyle }).stroke();
    }
  }

  function draw() {
    const shot = reel.seek(slider.valueAsNumber);
    reel.paint(frame, (at) => reel.rgb(reel.real[at]));
    pen.imageSmoothingEnabled = false;
    pen.drawImage(frame, 0, 0, stage.width, stage.height);
    if (byId("paths").checked) drawPaths(shot);
    if (shot.click) drawClick(shot.click);
    byId("play-words").textContent = describe(shot);
  }

  function open(number) {
    const { first, last } = reel.chapters[(menu.selectedIndex = number)];
    Object.assign(slider, { min: first, max: last, value: first });
    draw();
  }

  function advance() {
    if (slider.value === slider.max) return open((menu.selectedIndex + 1) % menu.length);
    slider.stepUp();
    draw();
  }

  function run(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(advance, reel.palette ? 220 : 25) : null;
    byId("pause").textContent = playing ? "Pause" : "Play";
  }

  byId("pause").onclick = () => run(!timer);
  byId("paths").onchange = draw;
  menu.onchange = () => open(menu.selectedIndex);
  slider.oninput = () => {
    run(false);
    draw();
  };
  open(0);
  run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
