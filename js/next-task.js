/** Lets the page draw and take input. A timer would be held back by 4 ms, or by a second in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
