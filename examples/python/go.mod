module github.com/go-parlor/parlor/examples/python

go 1.26

require github.com/go-parlor/parlor v0.0.0

replace github.com/go-parlor/parlor => ../..
