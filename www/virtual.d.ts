// Modules that the build makes.

declare module "virtual:listings" {
  const packed: string;
  export default packed;
}

declare module "virtual:embed" {
  const script: string;
  export default script;
}
