package session

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// formatSeconds writes a time exactly, as 300 or 2.5.
func formatSeconds(d time.Duration) string {
	return strconv.FormatInt(int64(d/time.Second), 10) + formatFraction(d)
}

func formatFraction(d time.Duration) string {
	if d%time.Second == 0 {
		return ""
	}
	return strings.TrimRight(fmt.Sprintf(".%09d", int64(d%time.Second)), "0")
}

// formatClock writes a time as 0:04:58.25.
func formatClock(d time.Duration) string {
	seconds := int64(d / time.Second)
	return fmt.Sprintf("%d:%02d:%02d%s", seconds/3600, seconds/60%60, seconds%60, formatFraction(d))
}

// parseTime reads seconds, with any minutes and hours before them.
func parseTime(s string) (d time.Duration, ok bool) {
	whole, fraction, _ := strings.Cut(s, ".")
	if strings.Count(whole, ":") > 2 {
		return 0, false
	}
	var seconds int64
	for part := range strings.SplitSeq(whole, ":") {
		n, ok := text.Natural(part)
		if !ok {
			return 0, false
		}
		seconds = 60*seconds + int64(n)
	}
	nanoseconds, ok := text.Natural(cmp.Or(fraction, "0"))
	for range 9 - len(fraction) {
		nanoseconds *= 10
	}
	d = time.Duration(seconds)*time.Second + time.Duration(nanoseconds)
	return d, ok && seconds <= int64(maxTime/time.Second) && d <= maxTime
}

// formatTimes writes a time for each seat, as 298.5/300.
func formatTimes(times []time.Duration) string {
	words := make([]string, len(times))
	for i, d := range times {
		words[i] = formatSeconds(d)
	}
	return strings.Join(words, "/")
}

func parseTimes(list string) (times []time.Duration, ok bool) {
	for word := range strings.SplitSeq(list, "/") {
		d, ok := parseTime(word)
		if !ok {
			return nil, false
		}
		times = append(times, d)
	}
	return times, true
}

func formatTimeControl(c search.Clock) string {
	return formatSeconds(c.Left) + "+" + formatSeconds(c.Increment)
}

func parseTimeControl(s string) (c search.Clock, ok bool) {
	left, increment, found := strings.Cut(s, "+")
	c.Left, ok = parseTime(left)
	if ok && found {
		c.Increment, ok = parseTime(increment)
	}
	return c, ok && c.Left > 0
}
