import "../views/styles/theme.css";
import "../views/styles/widgets.css";
import "./page.css";
import { App } from "./app.js";

new App();
