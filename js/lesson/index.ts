import { mount } from "../host/mount";
import { LessonView } from "./view";
import "./lesson.css";

export default mount(LessonView);
