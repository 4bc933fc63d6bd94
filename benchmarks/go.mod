module github.com/go-parlor/parlor/benchmarks

go 1.26

require (
	github.com/go-parlor/parlor v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/google/go-cmp v0.7.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)

replace github.com/go-parlor/parlor => ..
