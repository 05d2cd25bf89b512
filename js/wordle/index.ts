import { mount } from "../host/mount";
import { WordleView } from "./view";
import "../board/review.css";
import "./wordle.css";

export default mount(WordleView);
