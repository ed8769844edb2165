import "../views/styles/theme.css";
import "../views/styles/widgets.css";
import "../views/styles/drawing.css";
import "./page.css";
import "./tools.css";
import "./journey.css";
import "./comparison.css";
import "./lesson/lesson.css";
import "./lab/lab.css";
import "./share/share.css";
import "./sheet.css";
import { App } from "./app.js";

new App();
