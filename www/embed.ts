// Data comes first: gzip does over 2 kB better when it is not in the middle of the code.
import "../build/full/packed.js";
import "virtual:listings";
import "./locales/zh/index.js";
import "./locales/en/index.js";
// No exports, so that the classic script leaves no global behind.
import "./element.js";
