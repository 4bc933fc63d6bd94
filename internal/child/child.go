// Package child talks to someone else's program, a line at a time. However the
// program behaves, no call outlasts its context.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/go-parlor/parlor/internal/text"
)

// grace is how long a program has to end by itself.
const grace = time.Second

// Process is a running program, for one goroutine. After an error it has ended.
type Process struct {
	command *exec.Cmd
	in      io.WriteCloser
	out     io.ReadCloser
	lines   *bufio.Scanner
	stderr  tail
	wait    func() error
}

// Start runs a program with its arguments, and no shell.
func Start(args []string) (*Process, error) {
	p := &Process{command: exec.Command(args[0], args[1:]...)}
	p.command.Stderr, p.command.WaitDelay, p.wait = &p.stderr, grace, sync.OnceValue(p.command.Wait)
	var err error
	if p.in, err = p.command.StdinPipe(); err != nil {
		return nil, err
	}
	if p.out, err = p.command.StdoutPipe(); err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.lines = bufio.NewScanner(p.out)
	p.lines.Buffer(nil, text.MaxBytes)
	return p, nil
}

// Send writes a line.
func (p *Process) Send(ctx context.Context, line string) error {
	return p.within(ctx, func() bool {
		_, err := io.WriteString(p.in, line+"\n")
		return err == nil
	})
}

// Receive reads a line. Once ctx is done the error is its cause.
func (p *Process) Receive(ctx context.Context) (string, error) {
	if err := p.within(ctx, p.lines.Scan); err != nil {
		return "", err
	}
	return p.lines.Text(), nil
}

// within runs a read or a write, and explains its failure.
func (p *Process) within(ctx context.Context, transfer func() bool) error {
	stop := context.AfterFunc(ctx, p.cut)
	ok := transfer()
	switch {
	case !stop():
		p.Kill()
		return context.Cause(ctx)
	case ok:
		return nil
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		p.Kill()
		return fmt.Errorf("the program wrote a line of more than %d MiB", text.MaxBytes>>20)
	}
	p.Stop("")
	if said := p.stderr.lastLines(); said != "" {
		return fmt.Errorf("the program ended with %v, after %q", p.command.ProcessState, said)
	}
	return fmt.Errorf("the program ended with %v", p.command.ProcessState)
}

// cut also closes the pipes, which the program's own children may be holding open.
func (p *Process) cut() {
	_, _, _ = p.command.Process.Kill(), p.in.Close(), p.out.Close()
}

// Kill ends the program now.
func (p *Process) Kill() {
	p.cut()
	_ = p.wait() // its status tells only that it was killed
}

// Stop sends a last line, unless it is empty, and closes the program's input.
// If the program does not then end, it is killed.
func (p *Process) Stop(farewell string) {
	defer time.AfterFunc(grace, p.cut).Stop()
	if farewell != "" {
		fmt.Fprintln(p.in, farewell)
	}
	_, _ = p.in.Close(), p.wait()
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const most = 400
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-most):]
	return len(data), nil
}

func (t tail) lastLines() string { return strings.Join(strings.Fields(string(t)), " ") }

// Split parts a command at its spaces, except inside single or double quotes.
// Nothing else is special, so a Windows path needs no escapes.
func Split(command string) (args []string, err error) {
	var (
		word    strings.Builder
		quote   rune
		started bool
	)
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, started = r, true
		case quote != 0 || r != ' ':
			word.WriteRune(r)
			started = true
		case started:
			args, started = append(args, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a quote is not closed in %s", text.Quote(command))
	}
	if len(args) == 0 {
		return nil, errors.New("there is no command to run")
	}
	return args, nil
}
