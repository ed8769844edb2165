import { unsafeCSS } from "lit";
import activities from "./activities.css?inline";
import drawing from "./drawing.css?inline";
import heatMap from "./heat-map.css?inline";
import layout from "./layout.css?inline";
import panels from "./panels.css?inline";
import theme from "./theme.css?inline";
import widgets from "./widgets.css?inline";

export const styles = [theme, widgets, layout, panels, activities, drawing, heatMap].map(unsafeCSS);
