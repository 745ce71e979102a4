const MARGIN_PX = 4;

/** Scrolls as little as it takes to show `element` above a phone's keyboard. */
export function scrollAboveKeyboard(element: Element | null | undefined) {
  if (!element) return;
  element.scrollIntoView({ block: "nearest" });
  if (!visualViewport) return;
  // A keyboard covers the page without shortening it, so the element may still be under the keys.
  // Both edges are taken from the top of the document: browsers differ in what else they count from.
  const documentTop = document.documentElement.getBoundingClientRect().top;
  const bottom = element.getBoundingClientRect().bottom - documentTop;
  const covered = bottom - (visualViewport.pageTop + visualViewport.height);
  if (covered > 0) scrollBy(0, covered + MARGIN_PX);
}
