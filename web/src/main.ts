import { workOffline } from "./offline/register.ts";
import { startRouter } from "./shell/router.ts";

startRouter();
// Where the browser refuses to store the site, it still works online.
if (import.meta.env.MODE !== "single") workOffline().catch(() => undefined);
