module github.com/go-parlor/parlor/quoridor/internal/kernel/generate

go 1.26

require (
	github.com/go-parlor/parlor v0.0.0
	github.com/mmcloughlin/avo v0.6.0
)

require (
	golang.org/x/mod v0.29.0 // indirect
	golang.org/x/sync v0.17.0 // indirect
	golang.org/x/tools v0.38.0 // indirect
)

replace github.com/go-parlor/parlor => ../../../..
