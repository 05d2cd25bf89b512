import { button, svgElement } from "./dom";

/** The SVG path around a gear with eight teeth. */
function gearOutline(): string {
  // The corners of one tooth, each as [radians from the tooth's middle, radius].
  const tooth = [
    [-0.3, 7.2],
    [-0.17, 9.8],
    [0.17, 9.8],
    [0.3, 7.2],
  ] as const;
  const points = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((index) =>
    tooth.map(([offset, radius]) => {
      const angle = (index * Math.PI) / 4 + offset;
      return `${12 + radius * Math.cos(angle)} ${12 + radius * Math.sin(angle)}`;
    }),
  );
  return `M${points.join("L")}Z`;
}

/** The SVG path of a circle in the middle of an icon. */
const circle = (radius: number): string =>
  `M${12 - radius} 12a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SPEAKER = "M3.5 9.5H7L12 5v14l-5-4.5H3.5z";

// The icons' SVG paths. They are separate constants, so that a bundle has only those that it draws.
export const HELP = `${circle(9.5)}M9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 16.9v.1`;
export const GEAR = gearOutline() + circle(3);
export const BULB =
  "M9.5 17.5h5M10.5 20.5h3M9.5 14.5C9.5 13 6.5 12 6.5 8.7a5.5 5.5 0 0 1 11 0c0 3.3-3 4.3-3 5.8z";
export const CHART = "M4 20V12h5.3M9.3 20V5h5.4v15M14.7 9.5H20V20H4";
export const SOUND = `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18.3 6.3a8 8 0 0 1 0 11.4`;
export const MUTED = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;
export const PENCIL = "M4.5 19.5l1-4.2L16 4.8l3.2 3.2L8.7 18.5zM13.8 7l3.2 3.2";
export const AGAIN = "M19.4 13.5a7.6 7.6 0 1 1-1.6-6.4M18.6 3.2v4.6H14";
export const CLOSE = "M6 6l12 12M18 6L6 18";
export const ERASE = "M8.5 5H21v14H8.5L2.5 12zM11.5 9l6 6M17.5 9l-6 6";

/** Build an icon from an SVG path on a grid of 24 by 24. Screen readers skip it. */
export function icon(path: string): SVGElement {
  const svg = svgElement("svg", { class: "ww-icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(svgElement("path", { d: path }));
  return svg;
}

/** Build a button that shows only an icon. `label` is its tooltip and its spoken name. */
export function iconButton(path: string, label: string, onClick: () => void): HTMLButtonElement {
  const attributes = { class: "ww-icon-button", "aria-label": label, title: label };
  return button(attributes, onClick, icon(path));
}
