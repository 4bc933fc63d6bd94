package main

import (
	"fmt"
	"strconv"
)

func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func Precise(share float64) string { return fmt.Sprintf("%.4f%%", 100*share) }

func Points(share float64) string { return fmt.Sprintf("%.1f points", 100*share) }

func Tenths(n float64) string { return fmt.Sprintf("%.1f", n) }

func Hundredths(n float64) string { return fmt.Sprintf("%.2f", n) }

// Whole writes a count with commas.
func Whole(n float64) string {
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
