package text

import (
	"errors"
	"strings"
	"time"
)

// TimeControl reads a time and any increment, as in 5m+3s.
func TimeControl(value string) (left, increment time.Duration, err error) {
	first, second, hasIncrement := strings.Cut(strings.ToLower(strings.ReplaceAll(value, " ", "")), "+")
	left, err = time.ParseDuration(first)
	if err == nil && hasIncrement {
		increment, err = time.ParseDuration(second)
	}
	if err != nil || left <= 0 || increment < 0 {
		// A bare 5+3 is minutes to players, and seconds to engine authors.
		return 0, 0, errors.New("give a time above 0 and any increment, each with its unit, as in 5m+3s")
	}
	return left, increment, nil
}
