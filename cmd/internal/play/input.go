package play

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/text"
)

const maxLine = 64 << 10

// input is the lines that are typed or piped in.
type input struct {
	reader  *bufio.Reader
	out     io.Writer
	echo    bool     // a terminal shows what is typed; for a pipe, we do
	lines   []string // read, and not yet used
	pending []string // the moves left of a line that held several

	reading chan reading // a read that is under way, or nil
}

// reading is what came of one read.
type reading struct {
	text string
	err  error
}

// errLate is a deadline that came before a line did.
var errLate = errors.New("the time is up")

func newInput(std cli.Streams) *input {
	return &input{reader: bufio.NewReaderSize(std.In, maxLine), out: std.Out, echo: !cli.IsTerminal(std.In)}
}

// next returns the next move or command, or errQuit at the end of the input.
// It waits no longer than the deadline, unless that is zero.
func (in *input) next(prompt string, deadline time.Time) (string, error) {
	if len(in.pending) == 0 {
		return in.readLine(prompt, deadline)
	}
	word := in.pending[0]
	in.pending = in.pending[1:]
	fmt.Fprintln(in.out, prompt+word)
	return word, nil
}

func (in *input) dropLine() { in.pending = nil }

func (in *input) readLine(prompt string, deadline time.Time) (string, error) {
	fmt.Fprint(in.out, prompt)
	if len(in.lines) == 0 {
		clean, err := in.readBy(deadline)
		if err != nil {
			fmt.Fprintln(in.out)
			return "", err
		}
		in.lines = strings.Split(strings.TrimSuffix(clean, "\n"), "\n")
	}
	line := strings.TrimSpace(in.lines[0])
	in.lines = in.lines[1:]
	if in.echo {
		fmt.Fprintf(in.out, "%.200s\n", line)
	}
	return line, nil
}

// readBy is read with a deadline. A read cannot be called off, so one that is
// late goes on, and the next call gets its line.
func (in *input) readBy(deadline time.Time) (string, error) {
	if in.reading == nil {
		done := make(chan reading, 1)
		in.reading = done
		go func() {
			line, err := in.read()
			done <- reading{text: line, err: err}
		}()
	}
	var late <-chan time.Time
	if !deadline.IsZero() {
		late = time.After(time.Until(deadline))
	}
	select {
	case <-late:
		return "", errLate
	case r := <-in.reading:
		in.reading = nil
		return r.text, r.err
	}
}

// read returns the clean text of a line, or of all that is left if it is
// UTF-16, which cannot be cut at a byte.
func (in *input) read() (string, error) {
	data, err := in.reader.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return "", fmt.Errorf("a line of the input is too long: the limit is %d KiB", maxLine>>10)
	case errors.Is(err, io.EOF) && len(data) == 0:
		return "", errQuit
	case err != nil && !errors.Is(err, io.EOF):
		return "", err
	}
	line := string(data)
	if in.echo && (strings.HasPrefix(line, "\xff\xfe") || strings.HasPrefix(line, "\xfe\xff")) {
		rest, err := files.ReadAll(in.reader)
		if err != nil {
			return "", err
		}
		line += rest
	}
	return text.Clean(line)
}
