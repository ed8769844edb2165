import { unsafeCSS } from "lit";
import activities from "./activities.css?inline";
import caption from "./caption.css?inline";
import code from "./code.css?inline";
import controls from "./controls.css?inline";
import drawing from "./drawing.css?inline";
import editor from "./editor.css?inline";
import heatMap from "./heat-map.css?inline";
import layout from "./layout.css?inline";
import theme from "./theme.css?inline";
import tree from "./tree.css?inline";
import verdict from "./verdict.css?inline";
import widgets from "./widgets.css?inline";

export const styles = [
  theme,
  widgets,
  layout,
  editor,
  caption,
  controls,
  code,
  tree,
  verdict,
  activities,
  drawing,
  heatMap,
].map(unsafeCSS);
