// Unpacks the reel that reel.py packed, and paints its pictures.

const UNKNOWN = -1;

class Reel {
  static async open(packed) {
    const bytes = Uint8Array.from(atob(packed.runs), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const runs = new Int32Array(await new Response(stream).arrayBuffer());
    return { ...packed, runs };
  }

  constructor(unpacked) {
    Object.assign(this, unpacked);
    this.real = new Int32Array(this.width * this.height);
    this.predicted = new Int32Array(this.real.length);
    this.rewind();
  }

  rewind() {
    this.real.fill(0);
    this.predicted.fill(0);
    this.index = -1;
    this.read = 0;
  }

  // Brings `real` and `predicted` to a shot, and returns it.
  seek(index) {
    if (index < this.index) this.rewind();
    for (; this.index < index; this.index++) {
      for (const picture of [this.real, this.predicted]) {
        for (let left = this.runs[this.read++]; left > 0; left--, this.read += 3) {
          const start = this.runs[this.read];
          picture.fill(this.runs[this.read + 2], start, start + this.runs[this.read + 1]);
        }
      }
    }
    return this.shots[index];
  }

  rgb(colour) {
    return this.palette ? this.palette[colour] ?? 0 : colour;
  }

  paint(canvas, rgbAt) {
    const image = new ImageData(this.width, this.height);
    const pixels = new DataView(image.data.buffer);
    for (let at = 0; at < this.real.length; at++) pixels.setUint32(4 * at, (rgbAt(at) << 8) | 255);
    canvas.width = this.width;
    canvas.height = this.height;
    canvas.getContext("2d").putImageData(image, 0, 0);
  }
}

function describe(shot) {
  return `Step ${shot.step.toLocaleString("en")}: ${shot.words}`;
}
