// Stands for @techstark/opencv-js in the build and under Vitest. Both copy its `then` to the module
// that they make of it, and as that resolves with itself, an import would never end.
/* global module, require */
// eslint-disable-next-line @typescript-eslint/no-require-imports
module.exports = require('@techstark/opencv-js/dist/opencv.js')
delete module.exports.then
