package play

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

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
}

func newInput(std cli.Streams) *input {
	return &input{reader: bufio.NewReaderSize(std.In, maxLine), out: std.Out, echo: !cli.IsTerminal(std.In)}
}

// next returns the next move or command, or errQuit at the end of the input.
func (in *input) next(prompt string) (string, error) {
	if len(in.pending) == 0 {
		return in.readLine(prompt)
	}
	word := in.pending[0]
	in.pending = in.pending[1:]
	fmt.Fprintln(in.out, prompt+word)
	return word, nil
}

func (in *input) dropLine() { in.pending = nil }

func (in *input) readLine(prompt string) (string, error) {
	fmt.Fprint(in.out, prompt)
	if len(in.lines) == 0 {
		clean, err := in.read()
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
