export function download(name: string, content: BlobPart) {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
