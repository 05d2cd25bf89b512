import type { Render } from "@anywidget/types";
import { shieldFromNotebook } from "../shared/hostKeys";
import { followTheme } from "../shared/theme";
import type { Traits } from "./snapshot";
import { WordleView } from "./view";
import "../shared/theme.css";
import "../shared/tile.css";
import "../shared/panels.css";
import "./wordle.css";

const render: Render<Traits> = ({ model, el }) => {
  const lifetime = new AbortController();
  const { root } = new WordleView(model, lifetime.signal);
  el.append(root);
  followTheme(root, model, lifetime.signal);
  shieldFromNotebook(root, lifetime.signal);
  return () => lifetime.abort();
};

export default { render };
