import { nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { ChapterName } from "./chapters.js";

/** The chapter that crosses the middle of the window. */
export function chapterInView() {
  const sections = [...document.querySelectorAll<HTMLElement>("[data-chapter]")];
  const isBegun = (section: Element) => section.getBoundingClientRect().top < innerHeight / 2;
  return (sections.findLast(isBegun) ?? sections[0])?.dataset.chapter as ChapterName | undefined;
}

/** Tells `reach` of each chapter that the window is scrolled to, for as long as the article is on the page. */
class FollowsScrolling extends AsyncDirective {
  #current?: ChapterName;
  #reach?: (chapter: ChapterName) => void;

  readonly #look = () => {
    const chapter = chapterInView();
    if (chapter && chapter !== this.#current) this.#reach?.(chapter);
  };

  render(current: ChapterName, reach: (chapter: ChapterName) => void) {
    this.#current = current;
    this.#reach = reach;
    addEventListener("scroll", this.#look);
    return nothing;
  }

  protected override disconnected() {
    removeEventListener("scroll", this.#look);
  }
}

export const followsScrolling = directive(FollowsScrolling);
