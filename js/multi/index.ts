import { mount } from "../host/mount";
import { MultiView } from "./view";
import "./multi.css";

export default mount(MultiView);
