import { mount } from "../shared/mount";
import { LessonView } from "./view";
import "./lesson.css";

export default mount(LessonView);
