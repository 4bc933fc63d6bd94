//go:build tools

package main

// avo reads the kernels' types from the library, so go.mod must require it.
import _ "github.com/go-parlor/parlor/quoridor/internal/kernel"
