// Modules that the build makes.

declare module "virtual:listings" {
  const packed: string;
  export default packed;
}

declare module "virtual:embed" {
  const script: string;
  export default script;
}

declare module "virtual:palette" {
  const palettes: Record<"light" | "dark", import("./scene/looks.js").Palette>;
  export default palettes;
}
