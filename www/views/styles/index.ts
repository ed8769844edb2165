import { memoise } from "../../api/memoise.js";
import activities from "./activities.css?inline";
import caption from "./caption.css?inline";
import code from "./code.css?inline";
import controls from "./controls.css?inline";
import drawing from "./drawing.css?inline";
import editor from "./editor.css?inline";
import heatMap from "./heat-map.css?inline";
import layout from "./layout.css?inline";
import { looksCss } from "./looks.js";
import print from "./print.css?inline";
import theme from "./theme.css?inline";
import tree from "./tree.css?inline";
import verdict from "./verdict.css?inline";
import widgets from "./widgets.css?inline";

const styles = [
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
  print,
];

/** A sheet belongs to one document, so a figure that is moved to another needs that one's. */
export const styleSheetsFor = memoise(({ defaultView }: Document) => {
  if (!defaultView) return [];
  const sheet = new defaultView.CSSStyleSheet();
  sheet.replaceSync(styles.join("") + looksCss());
  return [sheet];
});
