// Package child talks to someone else's program, a line at a time. However the
// program behaves, no call outlasts its context, and the processes that it
// starts end with it.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/go-parlor/parlor/internal/text"
)

// grace is how long a program has to end by itself.
const grace = time.Second

// Process is a running program. One goroutine sends and receives, and any may
// end it. It must be ended, by Stop or Kill, even after an error.
type Process struct {
	command *exec.Cmd
	in      *os.File

	lines   chan string
	readErr error // set before lines is closed

	stderr       tail          // complete once stderrClosed is
	stderrClosed chan struct{} // by every process that held it, or by kill
	exited       chan struct{}
	killed       chan struct{}
	kill         func()
}

// Start runs a program with its arguments, and no shell.
func Start(args []string) (*Process, error) {
	// The pipes are not those of package exec, whose Wait would close the output
	// of a launcher that exits and leaves its engine running.
	stdin, in, errIn := os.Pipe()
	out, stdout, errOut := os.Pipe()
	log, stderr, errLog := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	if err := errors.Join(errIn, errOut, errLog); err != nil {
		closeAll(in, out, log)
		return nil, err
	}
	command := exec.Command(args[0], args[1:]...)
	command.Stdin, command.Stdout, command.Stderr = stdin, stdout, stderr
	killGroup, err := startGroup(command)
	if err != nil {
		closeAll(in, out, log)
		return nil, err
	}
	p := &Process{
		command: command, in: in, lines: make(chan string),
		stderrClosed: make(chan struct{}), exited: make(chan struct{}), killed: make(chan struct{}),
	}
	p.kill = sync.OnceFunc(func() {
		close(p.killed)
		killGroup()
		_ = command.Process.Kill() // in case it has left its group
		<-p.exited
		await(p.stderrClosed) // which is when the rest of the group has gone
		closeAll(in, out, log)
	})
	go p.read(out)
	go func() {
		defer close(p.stderrClosed)
		_, _ = io.Copy(&p.stderr, log)
	}()
	go func() {
		defer close(p.exited)
		_ = command.Wait() // ProcessState has the status
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

func await(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(grace):
	}
}

// read stays one line ahead of Receive, so a flood fills the pipe and no more.
func (p *Process) read(out io.Reader) {
	defer close(p.lines)
	lines := bufio.NewScanner(out)
	lines.Buffer(nil, text.MaxBytes)
	for lines.Scan() {
		select {
		case p.lines <- lines.Text():
		case <-p.killed:
			return
		}
	}
	p.readErr = lines.Err()
}

// Send writes a line. If ctx ends first, the program is killed, since it may
// have half of the line, and the error is the cause.
func (p *Process) Send(ctx context.Context, line string) error {
	stop := context.AfterFunc(ctx, p.kill)
	_, err := io.WriteString(p.in, line+"\n")
	switch {
	case !stop():
		return context.Cause(ctx)
	case err != nil:
		return p.explainEnd()
	}
	return nil
}

// Receive reads a line. Once ctx is done the error is its cause, and the line
// is left for the next call.
func (p *Process) Receive(ctx context.Context) (string, error) {
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case line, open := <-p.lines:
		switch {
		case open:
			return line, nil
		case errors.Is(p.readErr, bufio.ErrTooLong):
			return "", fmt.Errorf("the program wrote a line of more than %d MiB", text.MaxBytes>>20)
		}
		return "", p.explainEnd()
	}
}

// explainEnd returns the error for a program that has closed a pipe.
func (p *Process) explainEnd() error {
	p.Stop("")
	<-p.stderrClosed
	if said := p.stderr.lastLines(); said != "" {
		return fmt.Errorf("the program ended with %v, after %q", p.command.ProcessState, said)
	}
	return fmt.Errorf("the program ended with %v", p.command.ProcessState)
}

// Kill ends the program and its group now.
func (p *Process) Kill() { p.kill() }

// Stop sends a last line, unless it is empty, and closes the program's input.
// When the program has ended, or has had its grace, it kills what is left.
func (p *Process) Stop(farewell string) {
	defer time.AfterFunc(grace, p.kill).Stop()
	if farewell != "" {
		fmt.Fprintln(p.in, farewell)
	}
	closeAll(p.in)
	<-p.exited
	p.kill()
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const most = 400
	*t = append(*t, data[max(0, len(data)-most):]...)
	*t = (*t)[max(0, len(*t)-most):]
	return len(data), nil
}

func (t tail) lastLines() string { return strings.Join(strings.Fields(string(t)), " ") }
