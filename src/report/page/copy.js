// The button that copies an input.

/**
 * Where the browser keeps the clipboard to itself, the text is selected for the reader to copy.
 * @param {Element} button
 * @param {Element} source
 */
async function copy(button, source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(source);
    button.textContent = "Selected: copy it now";
  }
  setTimeout(() => (button.textContent = "Copy"), 2500);
}

for (const button of document.querySelectorAll(".copy")) {
  const source = button.closest(".input")?.querySelector("code");
  if (source) button.addEventListener("click", () => copy(button, source));
}
