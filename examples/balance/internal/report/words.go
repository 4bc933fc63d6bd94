package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

// Percent writes a share as in "54.0%".
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Precise writes an exact share as in "54.0312%".
func Precise(share float64) string { return fmt.Sprintf("%.4f%%", 100*share) }

// Points writes a gap between shares as in "3.1 points".
func Points(share float64) string { return fmt.Sprintf("%.1f points", 100*share) }

// Tenths writes a number to one decimal place.
func Tenths(n float64) string { return fmt.Sprintf("%.1f", n) }

// Hundredths writes a number to two decimal places.
func Hundredths(n float64) string { return fmt.Sprintf("%.2f", n) }

// Whole writes a count with commas.
func Whole(n float64) string {
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes a count as in "1 game" or "2,000 games".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(float64(n)) + " " + noun
}

// WithInterval writes a share as in "54.0% (51.8 to 56.2)".
func WithInterval(e arena.Estimate) string {
	return fmt.Sprintf("%s (%.1f to %.1f)", Percent(e.Value), 100*e.Low, 100*e.High)
}

// WithMargin writes a mean as in "31.5 ± 0.2", without a margin that would round to nothing.
func WithMargin(e arena.Estimate) string {
	if !stats.Bounded(e) || e.High-e.Value < 0.05 {
		return Tenths(e.Value)
	}
	return fmt.Sprintf("%.1f ± %.1f", e.Value, e.High-e.Value)
}

// SeatName labels a seat in a table or a chart.
func SeatName(seat int) string { return fmt.Sprint("Seat ", seat) }

// Sentences joins its parts with single spaces.
func Sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// Shorten puts text on one line of at most so many characters.
func Shorten(text string, most int) string {
	runes := []rune(Sentences(text))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}
