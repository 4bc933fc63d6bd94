// Package conventions tests that the five games have one shape: the same
// functions, the same errors and the same text. It holds no code.
package conventions
