import { mount } from "../host/mount";
import { WordleView } from "./view";
import "../board/board.css";
import "../board/review.css";
import "./wordle.css";
import "./panels.css";

export default mount(WordleView);
