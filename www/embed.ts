// The packed data comes first: gzip does 2 kB better when it is not in the middle of the code.
import "../build/full/packed.js";
import "virtual:listings";
// No exports, so that the classic script leaves no global behind.
import "./element.js";
