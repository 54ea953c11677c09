import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "../src/emptychair/server/static", emptyOutDir: true },
});
