/** Installed in the page before its own scripts. */
export function instrument() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      window.wasmMemory = instance.exports.memory;
      return instance;
    },
  });

  // The action runs at the start of a frame, and a message arrives once that frame is painted.
  // So the time has script, style, layout and paint in it, and no wait for the screen.
  window.untilPainted = (action) =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => resolve(performance.now() - start);
        action();
        port2.postMessage(0);
      });
    });
}
