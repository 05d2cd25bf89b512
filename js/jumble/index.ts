import { mount } from "../shared/mount";
import { JumbleView } from "./view";
import "./jumble.css";

export default mount(JumbleView);
