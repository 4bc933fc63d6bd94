// Package progress shows how far a run has come.
package progress

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Bar is a bar, or nothing. Failing to draw it is no reason to stop.
type Bar struct{ bar *progressbar.ProgressBar }

// New returns a bar if stderr is a terminal.
func New(stderr io.Writer, title string, total int64) Bar {
	file, ok := stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || total == 0 {
		return Bar{}
	}
	return Bar{bar: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(title),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)}
}

// Add counts so many steps more.
func (p Bar) Add(n int) {
	if p.bar != nil {
		_ = p.bar.Add(n)
	}
}

// Close removes the bar.
func (p Bar) Close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

// Set says how many steps are done.
func (p Bar) Set(n int) {
	if p.bar != nil {
		_ = p.bar.Set(n)
	}
}
