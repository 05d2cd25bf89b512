import { mount } from "../host/mount";
import { JumbleView } from "./view";
import "./jumble.css";

export default mount(JumbleView);
