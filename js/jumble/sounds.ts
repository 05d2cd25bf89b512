/** One tone of a sound. Its start and its length are in seconds. */
type Note = [hertz: number, start: number, length: number];

const SOUNDS = {
  click: { wave: "triangle", notes: [[900, 0, 0.04]] },
  solved: {
    wave: "sine",
    notes: [
      [523, 0, 0.15],
      [659, 0.1, 0.15],
      [784, 0.2, 0.35],
    ],
  },
  timeout: { wave: "sawtooth", notes: [[120, 0, 0.7]] },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

/** Plays synthesised sounds. It is silent until the user has clicked or typed in this view. */
export class Sounds {
  private context: AudioContext | undefined;
  private hasGesture = false;

  constructor(
    root: HTMLElement,
    private readonly isOn: () => boolean,
    signal: AbortSignal,
  ) {
    for (const type of ["click", "keydown"]) {
      root.addEventListener(type, () => {
        this.hasGesture = true;
        void this.audio()?.resume();
      });
    }
    signal.addEventListener("abort", () => void this.context?.close());
  }

  play(name: keyof typeof SOUNDS): void {
    const context = this.audio();
    if (!context) return;
    for (const [frequency, start, length] of SOUNDS[name].notes) {
      const from = context.currentTime + start;
      const tone = new OscillatorNode(context, { type: SOUNDS[name].wave, frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.2, from).exponentialRampToValueAtTime(0.005, from + length);
      tone.connect(volume).connect(context.destination);
      tone.start(from);
      tone.stop(from + length);
    }
  }

  /** The audio context, made on first use, or undefined while no sound may be played. */
  private audio(): AudioContext | undefined {
    if (!this.hasGesture || !this.isOn()) return undefined;
    this.context ??= new AudioContext();
    return this.context;
  }
}
