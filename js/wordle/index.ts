import { mount } from "../shared/mount";
import { WordleView } from "./view";
import "./wordle.css";

export default mount(WordleView);
