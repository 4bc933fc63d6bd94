package ui

import (
	"fmt"
	"time"

	"github.com/go-parlor/parlor/board"
)

// Clock is a seat's time.
type Clock struct {
	Text    string `json:"text"` // such as 4:58
	Running bool   `json:"running"`
	Low     bool   `json:"low"`
}

const lowTime = 20 * time.Second

// clock returns a seat's time now, whatever position is on the board.
func (s *Screen) clock(seat board.Seat) *Clock {
	if s.present.Clocks == nil {
		return nil
	}
	left, running := s.present.Clocks[seat], s.present.Running && seat == s.present.Turn
	if running {
		left = max(left-time.Since(s.arrived), 0)
	}
	return &Clock{Text: formatClock(left), Running: running, Low: left < lowTime}
}

// formatClock rounds up, so that 0:00 means that the time is gone.
func formatClock(left time.Duration) string {
	seconds := int64((left + time.Second - 1) / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
