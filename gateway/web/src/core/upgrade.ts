/**
 * After an upgrade the server no longer has this page's lazy files. Seats and rounds are saved, so
 * loading the new page loses nothing. Does nothing if the server is away or has the same version.
 */
export async function reloadIfUpgraded() {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  try {
    const response = await fetch(document.baseURI, { cache: "no-store" });
    if (response.ok && !(await response.text()).includes(script)) location.reload();
  } catch {
    // The caller shows that the file did not load.
  }
}
