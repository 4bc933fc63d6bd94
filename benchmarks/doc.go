// Package benchmarks measures Parlor beside other ways of doing the same job.
// It is a module of its own, so that what it compares with never reaches an
// importer. Its tests check that both sides of each comparison give the same
// answers.
//
//	go test ./benchmarks -bench . -cpu 1
package benchmarks
