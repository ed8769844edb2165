// No exports, so that the classic script leaves no global behind.
import "./element.js";
