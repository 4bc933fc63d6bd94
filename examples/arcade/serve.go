package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/internal/cli"
)

// serve runs the site and the rooms until the context ends.
func serve(ctx context.Context, o options, std cli.Streams) (err error) {
	// The port and the file come before the build, so that a mistake in either shows at once.
	listener, err := net.Listen("tcp", o.address)
	if err != nil {
		return fmt.Errorf("%w (-addr chooses another address)", err)
	}
	defer listener.Close() //nolint:errcheck // the server may have closed it already
	o.rooms.Games = parlor.Games()
	o.rooms.Log = log.New(std.Err, "arcade: ", log.LstdFlags)
	online, err := rooms.Open(o.rooms)
	if err != nil {
		return fmt.Errorf("%w (-db chooses another file)", err)
	}
	defer func() { err = errors.Join(err, online.Close()) }()

	var pages site.Site
	if o.site != "" {
		pages, err = site.Open(o.site)
	} else {
		pages, err = build(ctx, std.Err)
	}
	if err != nil {
		return err
	}
	announce(std, listener.Addr().(*net.TCPAddr), o.rooms.File)
	return listen(ctx, listener, newServer(pages, online))
}

func newServer(pages site.Site, online *rooms.Server) *http.Server {
	pages[site.ConfigFile] = []byte(`{"rooms": true}`)
	mux := http.NewServeMux()
	mux.Handle("/api/", online)
	mux.Handle("/", pages.Handler())
	return &http.Server{
		Handler:        mux,
		ErrorLog:       online.Log,
		MaxHeaderBytes: int(online.Limits.RequestBytes),
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   5 * time.Minute, // the module, on a slow line
		IdleTimeout:    time.Minute,
	}
}

func listen(ctx context.Context, listener net.Listener, server *http.Server) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // whoever is slower is cut off, and loses no acknowledged move
	return server.Close()
}

func announce(std cli.Streams, address *net.TCPAddr, file string) {
	host, reach := address.String(), "Only this machine can connect; to invite friends, see -addr."
	if address.IP.IsUnspecified() || address.IP.Equal(net.IPv4(127, 0, 0, 1)) {
		host = fmt.Sprint("localhost:", address.Port)
	}
	if !address.IP.IsLoopback() {
		reach = "Other machines can connect; open it by this one's name, so that your links work for them."
	}
	fmt.Fprintf(std.Out, "Play at http://%s/\n%s\nRooms are kept in %s. Ctrl-C stops.\n", host, reach, file)
}
