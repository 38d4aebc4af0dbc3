// Shows the view that the address names.
import { reportDamagedLink } from "./address.ts";
import { framed } from "./frame.ts";
import { splitLink } from "./link.ts";
import { clearNotices } from "./notices.ts";
import { HOME, VIEWS } from "./views.ts";

let openView = new AbortController();

function showView(): void {
  openView.abort();
  openView = new AbortController();
  clearNotices();
  const path = splitLink(location.hash).view;
  const view = VIEWS.find((each) => each.path === path) ?? HOME;
  if (view.path !== path) {
    if (path !== "") reportDamagedLink();
    history.replaceState(null, "", `#/${view.path}`);
  }
  document.title = `${view.title} · Quadrille`;
  document.body.replaceChildren(framed(view, view.build(openView.signal)));
}

export function startRouter(): void {
  showView();
  addEventListener("hashchange", () => {
    showView();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  });
}
