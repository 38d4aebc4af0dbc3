// Messages about the page as a whole, above the view.
import { button } from "../ui/controls.ts";
import { div, html } from "../ui/dom.ts";

export const notices = html("div", { class: "notices", role: "alert" });

/** A notice goes when the view changes, unless it is `lasting`. */
export function notify(text: string, extras: { action?: Node; lasting?: boolean } = {}): void {
  if ([...notices.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
  const dismiss = button("Dismiss", () => notice.remove(), "quiet");
  const notice = div("notice", html("p", {}, text), extras.action, dismiss);
  notice.classList.toggle("lasting", extras.lasting ?? false);
  notices.append(notice);
}

export function clearNotices(): void {
  for (const notice of notices.querySelectorAll(".notice:not(.lasting)")) notice.remove();
}
