// Asks the fixture editor's server, and shows why when it has no answer.

import { setNotice } from "dom.js";

const secretInAddress = () => location.hash.slice(1);

/** The secret of the kisen that serves this page's file. Another may have taken the port since. */
let secret = secretInAddress();

/** Returns the server's answer, or shows why there is none and returns null. */
export async function ask(path, request = {}, token = secret) {
  let failure =
    "kisen no longer answers. To keep your edits, start it again with the same file and --port, " +
    "and open its address in this tab.";
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Kisen-Token": token },
      body: JSON.stringify(request),
    });
    if (response.ok) {
      return await response.json();
    }
    failure = await response.text();
  } catch {
    // The server has gone.
  }
  setNotice("failure", failure);
  return null;
}

/**
 * Follows a new address in the same tab, which loads no page. If it is that of the file with the
 * path that `shownPath` gives, `resume` gets its contents. Any other file gets a fresh page.
 */
export function onRestart(shownPath, resume) {
  addEventListener("hashchange", async () => {
    const token = secretInAddress();
    const contents = await ask("read", {}, token);
    if (contents && contents.path === shownPath()) {
      secret = token;
      resume(contents);
    } else if (contents) {
      setNotice(
        "failure",
        `This address is that of ${contents.name}. To save the edits here, start kisen again with ` +
          "their file, and open its address in this tab.",
      );
      location.reload();
    }
  });
}
