// Package promises holds only tests: that the released API still stands, that
// stored data still opens, and that the manual's code and links work.
// docs/promises.md states the promises.
package promises
