import { mount } from "../host/mount";
import { WordleView } from "./view";
import "./wordle.css";

export default mount(WordleView);
