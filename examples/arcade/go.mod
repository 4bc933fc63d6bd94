module github.com/go-parlor/parlor/examples/arcade

go 1.26

require (
	github.com/coder/websocket v1.8.15
	github.com/go-parlor/parlor v0.0.0
	github.com/go-rod/rod v0.116.2
	github.com/google/go-cmp v0.7.0
	go.etcd.io/bbolt v1.5.0
	golang.org/x/time v0.15.0
	pgregory.net/rapid v1.3.0
)

require (
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/gson v0.7.3 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	golang.org/x/sys v0.45.0 // indirect
)

replace github.com/go-parlor/parlor => ../..
