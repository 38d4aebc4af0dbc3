// Stores the site for use offline, and offers a new release when one has arrived.
import { notify } from "../shell/notices.ts";
import { button } from "../ui/controls.ts";

function offer(release: ServiceWorker): void {
  const update = button("Update now", () => release.postMessage("take over"));
  notify("A new version is ready. Your work will be kept.", { action: update, lasting: true });
}

export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // The old release's files are gone, so no open page may go on with its code.
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await workers.register("service-worker.js");
  const offerIfReady = (): void => {
    if (registration.waiting && workers.controller) offer(registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offerIfReady);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfReady();
}
