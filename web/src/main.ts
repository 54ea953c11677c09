import { mount } from "./mount.tsx";
import { server } from "./server.ts";

mount(server);
