package cli

import (
	"errors"
	"strings"
	"time"

	"github.com/go-parlor/parlor/search"
)

// ClockVar adds a flag that takes a time and an increment, as in 5m+3s.
func (c *Command) ClockVar(clock *search.Clock, name, usage string) {
	c.Func(name, usage, func(value string) (err error) {
		left, increment, hasIncrement := strings.Cut(strings.ToLower(strings.ReplaceAll(value, " ", "")), "+")
		*clock = search.Clock{}
		if clock.Left, err = time.ParseDuration(left); err == nil && hasIncrement {
			clock.Increment, err = time.ParseDuration(increment)
		}
		if err != nil || clock.Left <= 0 || clock.Increment < 0 {
			// A bare 5+3 is minutes to players, and seconds to engine authors.
			return errors.New("give a time above 0 and any increment, each with its unit, as in 5m+3s")
		}
		return nil
	})
}
