import { catalogue as built } from "../../build/catalogue.js";
import type { Catalogue, Method, MethodInfo } from "./types.js";

/** The methods and limits, as the build read them from the core. */
export const catalogue: Catalogue = built;

export const methodInfo = (method: Method) =>
  catalogue.methods.find(({ name }) => name === method) as MethodInfo;

export const aboutMethod = (method: Method) => methodInfo(method).about;
