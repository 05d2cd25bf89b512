import type { Kernel } from "../host/kernel";
import type { BoardWidgetRequests } from "../host/protocol";
import { button, element, LiveText } from "../ui/dom";
import type { Translator } from "../ui/translator";

// Jupyter's server drops the connection at a message of 10 MiB, and base 64 adds a third.
const MOST_MEGABYTES = 7;

/** Build the buttons that export the player's games and import some, and a line for the outcome. */
export function transferButtons(
  t: Translator,
  kernel: Kernel<BoardWidgetRequests>,
  onImported: () => void,
): HTMLElement[] {
  const outcome = new LiveText(element("p", { class: "ww-outcome-line", role: "status" }));
  const picker = element("input", { type: "file", accept: ".json", hidden: "" });

  function exportGames(): void {
    kernel.ask("export_games", {}, ({ result, error }) => {
      if (result) download(result.name, result.text);
      outcome.set(result ? result.sentence : error);
    });
  }

  /** Send a file of games to Python to be merged with the player's, unless it is too large. */
  async function importGames(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 1e6) {
      const values = { megabytes: MOST_MEGABYTES };
      return outcome.set(
        t.phrase(
          "This button takes a file of up to {megabytes} MB. Use ww.import_games().",
          values,
        ),
      );
    }
    const content = await inBase64(file).catch(() => null);
    if (content === null) return outcome.set(t.phrase("The browser could not read that file."));
    kernel.ask("import_games", { content }, ({ result, error }) => {
      outcome.set(error ?? result);
      if (result) onImported();
    });
  }

  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // or the same file could not be chosen again
    outcome.set("");
    if (file) void importGames(file);
  });
  const buttons = [
    button({ class: "ww-button" }, exportGames, t.phrase("Export games")),
    button({ class: "ww-button" }, () => picker.click(), t.phrase("Import games")),
  ];
  return [element("div", { class: "ww-actions" }, ...buttons, picker), outcome.root];
}

/** Have the browser save this JSON text as a file. */
function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser may first ask where to save
}

/** Read a file, and return its content in base 64. */
function inBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
