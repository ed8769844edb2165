import { html } from "lit";
import type { About, Method } from "../../api/types.js";
import { classes } from "../../views/scene.js";
import type { PageWords } from "../common/words.js";

type Methods = { name: Method; about: About }[];

/** The stages of the road in order, and under them the ways to do this one. */
export function methodPicker(
  methods: Methods,
  current: Method,
  choose: (method: Method) => void,
  words: PageWords,
) {
  const stage = methods.find(({ name }) => name === current)?.about.stage;
  const firsts = methods.filter(({ about }, k) => about.stage !== methods[k - 1]?.about.stage);
  const ways = methods.filter(({ about }) => about.stage === stage);
  const stop = ({ name, about }: Methods[number]) =>
    html`<li><button aria-current=${about.stage === stage ? "step" : "false"} @click=${() => about.stage === stage || choose(name)}>${words.stages[about.stage]}</button></li>`;
  const way = ({ name, about }: Methods[number]) =>
    html`<button class=${classes(about.mistake && "mistake")} aria-pressed=${name === current} @click=${() => choose(name)}>${about.mistake ? words.controls.mistake + words.site.colon : ""}${words.methods[name]}</button>`;
  return html`<div class="method-picker" slot="methods" role="group" aria-label=${words.tools.method}>
    <ol>${firsts.map(stop)}</ol>
    <div class="ways">${ways.length > 1 ? ways.map(way) : ""}</div>
  </div>`;
}
