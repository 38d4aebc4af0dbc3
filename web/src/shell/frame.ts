// What surrounds every view: the masthead, the menus, the heading and the footer.
import { button } from "../ui/controls.ts";
import { div, html, svg } from "../ui/dom.ts";
import { latestLinks } from "./address.ts";
import { notices, notify } from "./notices.ts";
import { HOME, SUBJECTS, VIEWS, type View } from "./views.ts";

const COPY_LABEL = "Copy a link to this";

function linkTo(view: View, label: string, isCurrent: boolean): HTMLElement {
  const link = html("a", { href: `#/${view.path}`, "aria-current": isCurrent && "page" }, label);
  link.addEventListener("click", () => {
    link.href = latestLinks.get(view.path) ?? link.href;
  });
  return link;
}

function masthead(current: View): HTMLElement {
  const emblem = svg(
    "svg",
    { viewBox: "0 0 30 30", "aria-hidden": "true" },
    svg("rect", { class: "accent", width: 14, height: 30, rx: 3.5 }),
    svg("rect", { x: 16, width: 14, height: 14, rx: 3.5 }),
    svg("rect", { x: 16, y: 16, width: 14, height: 14, rx: 3.5 }),
  );
  const links = SUBJECTS.map((subject) => {
    const first = VIEWS.find((view) => view.subject === subject) ?? HOME;
    return linkTo(first, subject, subject === current.subject);
  });
  return html(
    "header",
    { class: "masthead" },
    div("wordmark", emblem, html("span", {}, "Quadrille")),
    html("nav", { "aria-label": "Subjects" }, ...links),
  );
}

function heading(current: View): HTMLElement {
  const tabs = VIEWS.flatMap((view) =>
    view.tab && view.subject === current.subject ? [linkTo(view, view.tab, view === current)] : [],
  );
  return div(
    "heading",
    div("", html("h1", { tabindex: -1 }, current.title), html("p", {}, current.lead)),
    tabs.length > 0 && html("nav", { class: "tabs", "aria-label": current.subject }, ...tabs),
  );
}

async function copyLink(control: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    control.textContent = "Link copied";
    setTimeout(() => (control.textContent = COPY_LABEL), 2000);
  } catch {
    notify("The browser kept the clipboard closed. Copy the link from the address bar.");
    notices.scrollIntoView();
  }
}

function footer(): HTMLElement {
  const copy = button(COPY_LABEL, () => void copyLink(copy), "quiet");
  copy.setAttribute("aria-live", "polite");
  return html(
    "footer",
    {},
    html("p", {}, "Everything runs on this device. Nothing that you type is sent anywhere."),
    // A link to a file would work on this device alone.
    location.protocol !== "file:" && copy,
    html("a", { href: "#/about" }, "About"),
  );
}

export function framed(view: View, content: HTMLElement): HTMLElement {
  return div("frame", masthead(view), html("main", {}, heading(view), notices, content), footer());
}
