package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"time"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: arcade [flags]

Serves Parlor's five games to a browser, with online rooms.

`

type options struct {
	address, export, site string
	rooms                 rooms.Options
}

func parseOptions(args []string, help io.Writer) (o options, err error) {
	o.rooms.Limits = rooms.DefaultLimits()
	limits := &o.rooms.Limits
	flags := flag.NewFlagSet("arcade", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.address, "addr", "127.0.0.1:8470", "listen on this `address`; :8470 lets other machines in")
	flags.StringVar(&o.export, "export", "", "write a static site into this `folder`, and stop")
	flags.StringVar(&o.site, "site", "", "serve the site exported to this `folder`, and build nothing")
	flags.StringVar(&o.rooms.File, "db", "arcade.db", "keep the rooms in this `file`")
	flags.DurationVar(&o.rooms.Pace, "pace", 800*time.Millisecond, "the least that a bot in a room takes over a move")
	flags.IntVar(&limits.Rate, "rate", limits.Rate, "requests a second from one address, and three times as many at once")
	flags.IntVar(&limits.Rooms, "rooms", limits.Rooms, "the most rooms that may be open")
	flags.IntVar(&limits.RoomsEach, "rooms-each", limits.RoomsEach, "the most that one address may have opened")
	flags.DurationVar(&limits.Think, "think", limits.Think, "the most that a bot in a room may think")
	flags.DurationVar(&limits.Absence, "absence", limits.Absence, "how long a room waits for a person who has gone")
	flags.DurationVar(&limits.Stall, "stall", limits.Stall, "how long it waits for a move, where no clock runs")
	flags.DurationVar(&limits.Idle, "idle", limits.Idle, "how long a room lasts with no move")

	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
		return o, err
	} else if err != nil {
		return o, cli.Usage("%.200s", err.Error())
	}
	if flags.NArg() > 0 {
		return o, cli.Usage("%.40q is not a flag; the game is chosen in the page", flags.Arg(0))
	}
	limits.Burst = 3 * limits.Rate
	flags.Visit(func(f *flag.Flag) { err = errors.Join(err, o.check(f)) })
	return o, err
}

// check refuses a flag that would be ignored, or that has no sensible meaning.
func (o options) check(f *flag.Flag) error {
	value := f.Value.String()
	switch {
	case value == "":
		return cli.Usage("-%s is empty", f.Name)
	case o.export != "" && f.Name != "export":
		return cli.Usage("-%s does not apply to -export", f.Name)
	}
	switch number := f.Value.(flag.Getter).Get().(type) {
	case int:
		if number < 1 || number > 1_000_000 {
			return cli.Usage("-%s is %s, and must be 1..1000000", f.Name, value)
		}
	case time.Duration:
		if number < 0 || number == 0 && f.Name != "pace" {
			return cli.Usage("-%s is %s, and must be above 0", f.Name, value)
		}
	}
	return nil
}
