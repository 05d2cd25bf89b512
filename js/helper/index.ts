import { mount } from "../host/mount";
import { HelperView } from "./view";
import "../board/board.css";
import "../board/review.css";
import "./helper.css";

export default mount(HelperView);
