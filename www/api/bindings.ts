// All but the default export, which is a loader that can fetch. Nothing here may make a request.
export * from "../../build/full/core.js";
