import { mount } from "../shared/mount";
import { WordleView } from "./view";
import "./wordle.css";
import "./panels.css";

export default mount(WordleView);
