package cli

import (
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// ClockVar adds a flag that takes a time and an increment, as in 5m+3s.
func (c *Command) ClockVar(clock *search.Clock, name, usage string) {
	c.Func(name, usage, func(value string) (err error) {
		clock.Left, clock.Increment, err = text.TimeControl(value)
		return err
	})
}
