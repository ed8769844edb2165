/** A figure can be moved to another document, whose window then has the observers and the frames. */
export const windowOf = (node: Node) => node.ownerDocument?.defaultView ?? window;
