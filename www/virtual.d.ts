// Modules that the build makes.

declare module "virtual:listings" {
  const packed: string;
  export default packed;
}
